package org.ntrujca.stream;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Hash;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.PublicHalf;

/** Derives a message's key, binding it to the recipient, the header and the associated data. */
final class KeySchedule {
  static final int SECRET_LENGTH = 32;

  private static final byte[] LABEL = "ntru-jca stream 1".getBytes(US_ASCII);

  private static final int BLOCK_LENGTH = 64;
  private static final int INNER_PAD = 0x36;
  private static final int OUTER_PAD = 0x5c;

  private final MessageDigest sha256 = Hash.SHA256.newDigest();
  private byte @Nullable [] aadHash;

  void updateAad(ByteBuffer aad) {
    sha256.update(aad);
  }

  /** HKDF-SHA-256 (RFC 5869) with one block of output. No associated data may follow. */
  byte[] derive(byte[] secret, PublicHalf recipient, byte[] header) {
    if (aadHash == null) {
      aadHash = sha256.digest();
    }
    byte[] recipientHash = sha256.digest(recipient.raw());
    byte[] absentSalt = new byte[Hash.SHA256.length()];
    byte[] firstBlock = {1};
    byte[] extracted = hmac(absentSalt, secret);
    try {
      return hmac(extracted, LABEL, recipientHash, sha256.digest(header), aadHash, firstBlock);
    } finally {
      Wipe.all(extracted);
    }
  }

  /**
   * RFC 2104. The JDK's {@code Mac} would hand the key to whichever provider comes first for
   * SHA-256, and would keep the result in that digest.
   */
  private byte[] hmac(byte[] key, byte[]... parts) {
    byte[] inner = keyedHash(key, INNER_PAD, parts);
    try {
      return keyedHash(key, OUTER_PAD, inner);
    } finally {
      Wipe.all(inner);
    }
  }

  private byte[] keyedHash(byte[] key, int pad, byte[]... parts) {
    byte[] block = Arrays.copyOf(key, BLOCK_LENGTH);
    try {
      for (int i = 0; i < block.length; i++) {
        block[i] = (byte) (block[i] ^ pad);
      }
      sha256.update(block);
      for (byte[] part : parts) {
        sha256.update(part);
      }
      return sha256.digest();
    } finally {
      sha256.reset(); // Erases its last block and its result.
      Wipe.all(block);
    }
  }
}
