package org.ntrujca.scheme.sves;

import org.ntrujca.ring.SparsePolynomial;

/** BPGM: from a seed to a sparse polynomial, in a fixed amount of work. Holds buffers. */
public interface Blinding {
  /** Returns a mask: false if the fixed work was not enough. */
  int sample(Seed seed, SparsePolynomial polynomial);

  void wipe();
}
