package org.ntrujca.family.prime;

import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.Precomputed;
import org.ntrujca.scheme.Workspace;

/** What undoes the {@link OneWayFunction} of h = g/(3f): f, and v = 1/g in R/3. Thread-safe. */
final class Trapdoor {
  private final short[] f;
  private final short[] v;
  private final Precomputed<short[]> timesF;
  private final Precomputed<short[]> timesV;

  /** Copies the trits f, and the element v of R/3. */
  Trapdoor(Ring ring, short[] f, short[] v) {
    this.f = f.clone();
    this.v = v.clone();
    timesF =
        new Precomputed<>(multiplier -> multiplier.kernel().arithmetic(ring).prepareTrits(this.f));
    timesV =
        new Precomputed<>(
            multiplier -> multiplier.kernel().arithmetic(ring.modulo(3)).prepareElement(this.v));
  }

  /**
   * The r of c = Round(h·r), given as digits. With the rounding error m, 3fc = gr + 3fm, whose
   * coefficients lie in [-u, u]; so modulo 3 it is gr, and v removes g. Any other c gives some
   * small polynomial.
   */
  short[] recover(short[] c, Workspace work) {
    return divideByG(work.times(timesF, Rounding.multiple(3, c, work)), work);
  }

  /** A mask: whether 3fh is a small g, and v its inverse. */
  int matches(OneWayFunction function, Workspace work) {
    short[] g = work.plusTriple(work.zero(), function.hTimes(f, work));
    short[] one = divideByG(g, work);
    return isSmall(work.centred(g, work.ring().q())) & work.conversions().equal(one, work.one());
  }

  Precomputed.Loan<short[]> lendF(Workspace work) {
    return timesF.lend(work.multiplier());
  }

  Precomputed.Loan<short[]> lendV(Workspace work) {
    return timesV.lend(work.multiplier());
  }

  void wipe() {
    timesF.wipe();
    timesV.wipe();
    Wipe.all(f);
    Wipe.all(v);
  }

  /** Centres an element of R/q and multiplies it by v in R/3, giving trits. */
  private short[] divideByG(short[] element, Workspace work) {
    return work.trits(work.times(timesV, work.trits(element, work.ring().q())), 3);
  }

  private static int isSmall(short[] centred) {
    int small = Masks.TRUE;
    for (short coefficient : centred) {
      small &= Masks.less(coefficient * coefficient, 2);
    }
    return small;
  }
}
