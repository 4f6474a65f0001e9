package org.ntrujca.scheme.sves;

import org.ntrujca.kernel.Factor;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.Precomputed;

/** A private key's F, with the forms in which backends multiply by it. Thread-safe. */
public final class SparseSecret {
  private final Ring ring;
  private final SparsePolynomial bigF;
  private final Precomputed<short[]> factors =
      new Precomputed<>() {
        @Override
        protected Factor<short[]> prepare(Backend backend) {
          return backend.multiplier(ring).prepareSparse(bigF);
        }
      };

  /** Takes ownership of F. */
  public SparseSecret(Ring ring, SparsePolynomial bigF) {
    this.ring = ring;
    this.bigF = bigF;
  }

  /** product = F·a. */
  public void times(Backend backend, short[] a, short[] product) {
    factors.get(backend).times(a, product);
  }

  public void wipe() {
    factors.wipe();
    bigF.wipe();
  }
}
