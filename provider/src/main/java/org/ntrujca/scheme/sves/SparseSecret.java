package org.ntrujca.scheme.sves;

import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.Precomputed;

/** A private key's F, with the forms in which backends multiply by it. Thread-safe. */
public final class SparseSecret {
  private final SparsePolynomial bigF;
  private final Precomputed<short[]> factors;

  /** Takes ownership of F. */
  public SparseSecret(Ring ring, SparsePolynomial bigF) {
    this.bigF = bigF;
    this.factors = new Precomputed<>(backend -> backend.multiplier(ring).prepareSparse(bigF));
  }

  /** product = F·a. */
  public void times(Backend backend, short[] a, short[] product) {
    factors.times(backend, a, product);
  }

  public void wipe() {
    factors.wipe();
    bigF.wipe();
  }
}
