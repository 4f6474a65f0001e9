package org.ntrujca.scheme;

import java.security.InvalidKeyException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Multiplier;

/** A private key of a {@link CipherSet}. */
public abstract class DecryptionKey extends PrivateHalf {
  protected DecryptionKey(byte[] raw) {
    super(raw);
  }

  @Override
  public abstract EncryptionKey publicHalf();

  /**
   * Decrypts a ciphertext that the caller has found to have the set's length.
   *
   * @return the message, or null if the ciphertext is rejected, whatever the reason
   * @throws InvalidKeyException if the key has been destroyed
   */
  public abstract byte @Nullable [] decrypt(byte[] ciphertext, Multiplier multiplier)
      throws InvalidKeyException;
}
