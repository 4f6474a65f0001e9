package org.ntrujca.family.sves;

import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Workspace;

/** f = 1 + 3F. It is 1 modulo 3, so f·e = 3·g·r + f·m' reduces to m' with no second product. */
public final class FastTrapdoor extends Trapdoor {
  public FastTrapdoor(Ring ring, SparsePolynomial bigF) {
    super(ring, bigF);
  }

  @Override
  protected short[] recover(short[] e, Workspace work) {
    return work.trits(times(e, work), work.ring().q());
  }

  @Override
  protected short[] times(short[] a, Workspace work) {
    return work.plusTriple(a, timesBigF(a, work));
  }
}
