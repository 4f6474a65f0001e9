package org.ntrujca.kernel;

import org.ntrujca.ring.SparsePolynomial;

/**
 * The two {@link Conversions} that read the stream H(Z || 0), H(Z || 1), ..., together with its
 * hashing, so that a native kernel is entered once for each. An instance serves one thread at a
 * time, and keeps no secret between calls.
 */
public interface Generator {
  /** {@link Conversions#drawPositions} on the stream of Z, which is as long as a digest. */
  int drawPositions(byte[] z, int candidates, int width, int n, SparsePolynomial polynomial);

  /** {@link Conversions#addMask} on the stream of Z = H(seed). */
  int addMask(byte[] seed, int count, int sign, short[] trits);
}
