package org.ntrujca.jca;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.NoSuchAlgorithmException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import org.ntrujca.ring.Wipe;

/** A wrapped key is the ciphertext of its encoding. */
public final class KeyWrapping {
  private KeyWrapping() {}

  public interface Decryption {
    byte[] apply(byte[] wrapped)
        throws IllegalBlockSizeException, BadPaddingException, InvalidKeyException;
  }

  public static Key unwrap(
      Decryption decryption, byte[] wrapped, @Nullable String algorithm, int type)
      throws InvalidKeyException, NoSuchAlgorithmException {
    if (algorithm == null || algorithm.isEmpty()) {
      throw new NoSuchAlgorithmException("The wrapped key's algorithm is not named");
    }
    KeyFactory factory = type == Cipher.SECRET_KEY ? null : KeyFactory.getInstance(algorithm);
    byte[] encoded = {};
    try {
      encoded = decryption.apply(wrapped.clone());
      if (factory != null) {
        if (type == Cipher.PUBLIC_KEY) {
          return factory.generatePublic(new X509EncodedKeySpec(encoded));
        }
        return factory.generatePrivate(new PKCS8EncodedKeySpec(encoded));
      }
      if (encoded.length == 0) {
        throw new InvalidKeySpecException();
      }
      return new SecretKeySpec(encoded, algorithm);
    } catch (IllegalBlockSizeException e) {
      throw new InvalidKeyException(e.getMessage());
    } catch (BadPaddingException | InvalidKeySpecException e) {
      // No cause: it would tell a bad ciphertext from a good one that holds no key.
      throw new InvalidKeyException("Unwrapping failed");
    } finally {
      Wipe.all(encoded);
    }
  }
}
