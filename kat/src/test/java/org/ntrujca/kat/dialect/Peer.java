package org.ntrujca.kat.dialect;

import java.util.Optional;
import org.ntrujca.kernels.dialect.RawKeys;

/** Another library, on one of its sets, as a black box. */
interface Peer {
  RawKeys generate() throws Exception;

  byte[] encrypt(byte[] publicKey, byte[] message) throws Exception;

  /** Empty if the library refuses the ciphertext. */
  Optional<byte[]> decrypt(RawKeys keys, byte[] ciphertext) throws Exception;

  /**
   * The Java libraries' inversion modulo 3 gives up on some polynomials that have an inverse. Their
   * key generators then draw again, so they never meet such a plain key of their own.
   */
  default boolean canInvert(RawKeys keys) throws Exception {
    return true;
  }
}
