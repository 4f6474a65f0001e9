package org.ntrujca.scheme.draft;

import org.ntrujca.kernel.Factor;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.Precomputed;
import org.ntrujca.scheme.sves.Trapdoor;

/** f = 1 + 2F, applied as e + 2·e·F (the paper's section 4.4). */
final class BinaryTrapdoor implements Trapdoor {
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
  BinaryTrapdoor(Ring ring, SparsePolynomial bigF) {
    this.ring = ring;
    this.bigF = bigF;
  }

  /** Over the integers f·e = 2·r·g + m + 2·F·m, which lies in [0, q): there is no centring. */
  @Override
  public void recover(Backend backend, short[] e, short[] a, short[] m) {
    multiply(backend, e, a);
    for (int i = 0; i < m.length; i++) {
      m[i] = (short) (a[i] & 1);
    }
  }

  @Override
  public void multiply(Backend backend, short[] a, short[] product) {
    factors.get(backend).times(a, product);
    ring.add(product, product, product);
    ring.add(product, a, product);
  }

  @Override
  public void wipe() {
    factors.wipe();
    bigF.wipe();
  }
}
