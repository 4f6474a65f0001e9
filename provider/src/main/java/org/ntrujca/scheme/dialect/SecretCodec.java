package org.ntrujca.scheme.dialect;

import org.ntrujca.kernel.Kernel;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.sves.Signs;

/**
 * A form in which a private key holds F, whose terms are signed as by {@link Signs#positiveFirst}.
 * Both directions are constant time.
 */
interface SecretCodec {
  int length();

  byte[] encode(Kernel kernel, SparsePolynomial bigF);

  /**
   * Reads as many positions as F should have, and checks nothing. Whatever is wrong with the bytes
   * shows as a bad position, or as a difference from the encoding of the result.
   */
  void readPositions(Kernel kernel, byte[] encoded, short[] positions);
}
