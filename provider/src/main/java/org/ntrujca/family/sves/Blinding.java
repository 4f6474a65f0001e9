package org.ntrujca.family.sves;

import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Workspace;

/** BPGM: from a seed to the sparse polynomial r. */
public interface Blinding {
  SparsePolynomial draw(Seed seed, Workspace work);

  /** The same r in encryption, where a failed check costs only another salt. */
  default SparsePolynomial drawForFreshSalt(Seed seed, Workspace work) {
    return draw(seed, work);
  }
}
