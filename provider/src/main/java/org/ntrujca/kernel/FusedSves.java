package org.ntrujca.kernel;

import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/**
 * The SVES of EESS #1 in one step, from a message block to its ciphertext or back. It gives just
 * what the Java scheme does with the standard's parts. The factors are from the same kernel, and
 * the prefix is the part of the packed h that enters the seed of r.
 */
public interface FusedSves {
  /** What the operations need of a set. The names are those of {@code SvesSet}. */
  record Parameters(
      Ring ring,
      Weights weights,
      int dm0,
      int saltLength,
      int prefixLength,
      int identifier,
      int candidates,
      int candidateBits,
      int maskBytes,
      Hash hash) {}

  /**
   * Encrypts a block whose message has the given length, which is public.
   *
   * @return a mask: false if the salt must be discarded, and the ciphertext with it
   */
  int encrypt(
      Factor<SparsePolynomial> h, byte[] prefix, byte[] block, int length, byte[] ciphertext);

  /**
   * Recovers the block with f = 1 + 3F. Checks C2, C6 and C7 are left to the caller.
   *
   * @return a mask: true if the ciphertext passes the other checks
   */
  int decrypt(
      Factor<short[]> bigF,
      Factor<SparsePolynomial> h,
      byte[] prefix,
      byte[] ciphertext,
      byte[] block);
}
