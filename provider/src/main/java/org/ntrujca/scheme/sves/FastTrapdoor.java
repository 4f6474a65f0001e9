package org.ntrujca.scheme.sves;

import org.ntrujca.kernel.Factor;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.Precomputed;

/** f = 1 + 3F. It is 1 modulo 3, so f·e = 3·g·r + f·m' reduces to m' with no second product. */
public final class FastTrapdoor implements Trapdoor {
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
  public FastTrapdoor(Ring ring, SparsePolynomial bigF) {
    this.ring = ring;
    this.bigF = bigF;
  }

  @Override
  public void recover(Backend backend, short[] e, short[] scratch, short[] trits) {
    multiply(backend, e, scratch);
    backend.kernel().conversions().centreModulo3(scratch, ring.q(), trits);
  }

  @Override
  public void multiply(Backend backend, short[] a, short[] product) {
    factors.get(backend).times(a, product);
    ring.addTriple(a, product, product);
  }

  @Override
  public void wipe() {
    factors.wipe();
    bigF.wipe();
  }
}
