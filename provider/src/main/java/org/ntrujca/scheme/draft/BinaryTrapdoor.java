package org.ntrujca.scheme.draft;

import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.sves.SparseSecret;
import org.ntrujca.scheme.sves.Trapdoor;

/** f = 1 + 2F, applied as e + 2·e·F (the paper's section 4.4). */
final class BinaryTrapdoor implements Trapdoor {
  private final Ring ring;
  private final SparseSecret bigF;

  /** Takes ownership of F. */
  BinaryTrapdoor(Ring ring, SparsePolynomial bigF) {
    this.ring = ring;
    this.bigF = new SparseSecret(ring, bigF);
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
    bigF.times(backend, a, product);
    ring.add(product, product, product);
    ring.add(product, a, product);
  }

  @Override
  public void wipe() {
    bigF.wipe();
  }
}
