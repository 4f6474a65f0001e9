package org.ntrujca.family.sves.dialect;

import org.jspecify.annotations.Nullable;
import org.ntrujca.family.sves.Trapdoor;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.Precomputed;
import org.ntrujca.scheme.Workspace;

/** f = F. Modulo 3, f·e = 3·g·r + f·m' is f·m', so a second product must remove f. */
final class PlainTrapdoor extends Trapdoor {
  private final short[] inverse;
  private final Precomputed<short[]> inverseFactors;

  private PlainTrapdoor(Ring ring, SparsePolynomial f, short[] inverseModulo3) {
    super(ring, f);
    inverse = inverseModulo3.clone();
    inverseFactors =
        new Precomputed<>(
            multiplier -> multiplier.kernel().arithmetic(ring.modulo(3)).prepareElement(inverse));
  }

  /** Null if f has no inverse modulo 3. */
  static @Nullable PlainTrapdoor of(SparsePolynomial f, Workspace work) {
    short[] inverse = work.inverse(work.expand(f, 3), 3);
    return inverse == null ? null : new PlainTrapdoor(work.ring(), f, inverse);
  }

  @Override
  protected short[] recover(short[] e, Workspace work) {
    short[] fTimesMasked = work.trits(times(e, work), work.ring().q());
    return work.trits(work.times(inverseFactors, fTimesMasked), 3);
  }

  @Override
  protected short[] times(short[] a, Workspace work) {
    return timesBigF(a, work);
  }

  @Override
  protected void wipe() {
    inverseFactors.wipe();
    Wipe.all(inverse);
    super.wipe();
  }
}
