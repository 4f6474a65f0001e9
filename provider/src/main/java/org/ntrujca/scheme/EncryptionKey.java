package org.ntrujca.scheme;

import javax.crypto.IllegalBlockSizeException;

/** A public key of an {@code NTRUSVES} set. */
public interface EncryptionKey extends PublicHalf {
  Encryptor encryptor(Backend backend);

  /** Encrypts any number of messages, on one thread at a time, reusing its buffers. */
  interface Encryptor {
    /**
     * Encrypts a message that the caller has found to be within the set's limit. Each attempt takes
     * its salt with one request.
     *
     * @throws IllegalBlockSizeException if the set's format cannot hold this message after all
     */
    byte[] encrypt(byte[] message, ByteSource random) throws IllegalBlockSizeException;
  }
}
