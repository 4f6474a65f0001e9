package org.ntrujca.scheme;

import java.security.InvalidKeyException;
import org.jspecify.annotations.Nullable;

/** A private key of an {@code NTRUSVES} set. */
public abstract class DecryptionKey extends PrivateHalf {
  protected DecryptionKey(byte[] raw) {
    super(raw);
  }

  @Override
  public abstract EncryptionKey publicHalf();

  public abstract Decryptor decryptor(Backend backend);

  /** Decrypts any number of ciphertexts, on one thread at a time, reusing its buffers. */
  public interface Decryptor {
    /**
     * Decrypts a ciphertext that the caller has found to have the set's length.
     *
     * @return the message, or null if the ciphertext is rejected, whatever the reason
     * @throws InvalidKeyException if the key has been destroyed
     */
    byte @Nullable [] decrypt(byte[] ciphertext) throws InvalidKeyException;
  }
}
