package org.ntrujca.family.sves;

import org.ntrujca.kernel.Multiplier;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Precomputed;
import org.ntrujca.scheme.Workspace;

/** The secret f, which each form of key builds from a sparse polynomial F. Thread-safe. */
public abstract class Trapdoor {
  private final SparsePolynomial bigF;
  private final Precomputed<short[]> factors;

  protected Trapdoor(Ring ring, SparsePolynomial bigF) {
    this.bigF = bigF.copy();
    this.factors =
        new Precomputed<>(multiplier -> multiplier.products(ring).prepareSparse(this.bigF));
  }

  /** Strips the blinding from the ciphertext e, and returns the masked message m'. */
  protected abstract short[] recover(short[] e, Workspace work);

  /** f·a. */
  protected abstract short[] times(short[] a, Workspace work);

  /** F·a. */
  protected final short[] timesBigF(short[] a, Workspace work) {
    return work.times(factors, a);
  }

  final Precomputed.Loan<short[]> lendBigF(Multiplier multiplier) {
    return factors.lend(multiplier);
  }

  protected void wipe() {
    factors.wipe();
    bigF.wipe();
  }
}
