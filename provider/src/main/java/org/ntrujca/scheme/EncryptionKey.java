package org.ntrujca.scheme;

import javax.crypto.IllegalBlockSizeException;
import org.ntrujca.kernel.Multiplier;

/** A public key of a {@link CipherSet}. */
public interface EncryptionKey extends PublicHalf {
  /**
   * Encrypts a message that the caller has found to be within the set's limit. Each attempt takes
   * its salt with one request.
   *
   * @throws IllegalBlockSizeException if the set's format cannot hold this message after all
   */
  byte[] encrypt(byte[] message, ByteSource random, Multiplier multiplier)
      throws IllegalBlockSizeException;
}
