package org.ntrujca.scheme.sves;

import java.security.MessageDigest;
import java.security.spec.InvalidKeySpecException;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.ring.Wipe;

/**
 * A form in which a private key holds F, whose terms are signed as by {@link Signs#positiveFirst}.
 * Both directions are constant time.
 */
public interface SecretCodec {
  int length();

  byte[] encode(Kernel kernel, SparsePolynomial bigF);

  /**
   * Reads as many positions as F should have, and checks nothing. Whatever is wrong with the bytes
   * shows as a bad position, or as a difference from the encoding of the result.
   */
  void readPositions(Kernel kernel, byte[] encoded, short[] positions);

  /** Reads F. Encoding it again exposes wrong weights, and stray bits and digits. */
  default SparsePolynomial decode(Kernel kernel, byte[] encoded, int n, Weights weights)
      throws InvalidKeySpecException {
    SparsePolynomial bigF = new SparsePolynomial(weights);
    readPositions(kernel, encoded, bigF.terms());
    Signs.positiveFirst(bigF);
    if (bigF.isWellFormed(n) == 0) {
      bigF.wipe();
      throw new InvalidKeySpecException("The private key has a repeated or out-of-range position");
    }
    byte[] again = encode(kernel, bigF);
    boolean canonical = MessageDigest.isEqual(again, encoded);
    Wipe.all(again);
    if (!canonical) {
      bigF.wipe();
      throw new InvalidKeySpecException("The private key has the wrong weight, or stray bits");
    }
    return bigF;
  }
}
