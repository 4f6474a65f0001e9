package org.ntrujca.kernel;

import org.ntrujca.ring.SparsePolynomial;

/** The two products of NTRUEncrypt, in one ring: each has a dense and a sparse side. */
public interface SparseProducts {
  /** Prepares the element h for products r·h. */
  Factor<SparsePolynomial> prepareDense(short[] h);

  /** Prepares F for products F·e with any element e. */
  Factor<short[]> prepareSparse(SparsePolynomial f);
}
