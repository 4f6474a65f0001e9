package org.ntrujca.family.sves.draft;

import org.ntrujca.family.sves.Trapdoor;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Workspace;

/** f = 1 + 2F, applied as e + 2·e·F (the paper's section 4.4). */
final class BinaryTrapdoor extends Trapdoor {
  BinaryTrapdoor(Ring ring, SparsePolynomial bigF) {
    super(ring, bigF);
  }

  /** Over the integers f·e = 2·r·g + m + 2·F·m, which lies in [0, q): there is no centring. */
  @Override
  protected short[] recover(short[] e, Workspace work) {
    short[] a = times(e, work);
    short[] m = work.zero();
    for (int i = 0; i < m.length; i++) {
      m[i] = (short) (a[i] & 1);
    }
    return m;
  }

  @Override
  protected short[] times(short[] a, Workspace work) {
    short[] product = timesBigF(a, work);
    return work.plus(a, work.plus(product, product));
  }
}
