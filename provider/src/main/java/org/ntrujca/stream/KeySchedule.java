package org.ntrujca.stream;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.security.MessageDigest;
import java.security.ProviderException;
import javax.crypto.Mac;
import org.ntrujca.params.Hash;
import org.ntrujca.params.Primitives;
import org.ntrujca.scheme.PublicHalf;

/** Derives a message's key, binding it to the recipient, the header and the associated data. */
final class KeySchedule {
  static final int SECRET_LENGTH = 32;

  private static final byte[] LABEL = "ntru-jca stream 1".getBytes(US_ASCII);

  private final MessageDigest sha256 = Hash.SHA256.newDigest();
  private final byte[] recipientHash;

  KeySchedule(PublicHalf recipient) {
    recipientHash = sha256.digest(recipient.raw());
  }

  void updateAad(ByteBuffer aad) {
    sha256.update(aad);
  }

  /** HKDF-SHA-256 (RFC 5869) with one block of output. Uses up the associated data. */
  byte[] derive(byte[] secret, byte[] header) {
    byte[] aadHash = sha256.digest();
    byte[] absentSalt = new byte[Hash.SHA256.length()];
    byte[] firstBlock = {1};
    byte[] extracted = hmac(absentSalt, secret);
    return hmac(extracted, LABEL, recipientHash, sha256.digest(header), aadHash, firstBlock);
  }

  /** Wipes the key. */
  private static byte[] hmac(byte[] key, byte[]... parts) {
    WipeableKey owner = new WipeableKey("HmacSHA256", key);
    try {
      Mac mac = Primitives.hmacSha256();
      mac.init(owner);
      for (byte[] part : parts) {
        mac.update(part);
      }
      byte[] result = mac.doFinal();
      owner.wipe();
      mac.init(owner); // Overwrites the padded keys that it holds.
      mac.doFinal(); // Overwrites the result, which stays in its digest.
      return result;
    } catch (InvalidKeyException e) {
      throw new ProviderException("NTRUStream needs HMAC-SHA-256", e);
    } finally {
      owner.wipe();
    }
  }
}
