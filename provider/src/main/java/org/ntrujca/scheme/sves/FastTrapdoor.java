package org.ntrujca.scheme.sves;

import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Backend;

/** f = 1 + 3F. It is 1 modulo 3, so f·e = 3·g·r + f·m' reduces to m' with no second product. */
public final class FastTrapdoor implements Trapdoor {
  private final Ring ring;
  private final SparseSecret bigF;

  /** Takes ownership of F. */
  public FastTrapdoor(Ring ring, SparsePolynomial bigF) {
    this.ring = ring;
    this.bigF = new SparseSecret(ring, bigF);
  }

  @Override
  public void recover(Backend backend, short[] e, short[] scratch, short[] trits) {
    multiply(backend, e, scratch);
    backend.kernel().conversions().centreModulo3(scratch, ring.q(), trits);
  }

  @Override
  public void multiply(Backend backend, short[] a, short[] product) {
    bigF.times(backend, a, product);
    ring.addTriple(a, product, product);
  }

  @Override
  public void wipe() {
    bigF.wipe();
  }
}
