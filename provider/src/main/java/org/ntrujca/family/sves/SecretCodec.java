package org.ntrujca.family.sves;

import java.security.MessageDigest;
import java.security.spec.InvalidKeySpecException;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.Workspace;

/**
 * A form in which a private key holds F, whose terms are signed as by {@link Signs#positiveFirst}.
 * Both directions are constant time.
 */
public interface SecretCodec {
  int length();

  byte[] encode(SparsePolynomial bigF, Workspace work);

  /**
   * Reads as many positions as F should have, and checks nothing. Whatever is wrong with the bytes
   * shows as a bad position, or as a difference from the encoding of the result.
   */
  void readPositions(byte[] encoded, short[] positions, Workspace work);

  /** Reads F. Encoding it again exposes wrong weights, and stray bits and digits. */
  default SparsePolynomial decode(byte[] encoded, Weights weights, Workspace work)
      throws InvalidKeySpecException {
    SparsePolynomial bigF = work.sparse(weights);
    readPositions(encoded, bigF.terms(), work);
    Signs.positiveFirst(bigF);
    if (bigF.isWellFormed(work.ring().n()) == 0) {
      throw new InvalidKeySpecException("The private key has a repeated or out-of-range position");
    }
    if (!MessageDigest.isEqual(encode(bigF, work), encoded)) {
      throw new InvalidKeySpecException("The private key has the wrong weight, or stray bits");
    }
    return bigF;
  }
}
