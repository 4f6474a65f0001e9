package org.ntrujca.family.prime;

import java.util.function.Supplier;
import org.ntrujca.kernel.Factor;
import org.ntrujca.ring.Ring;
import org.ntrujca.scheme.Precomputed;
import org.ntrujca.scheme.Workspace;

/** The map from a short r to Round(h·r), for a public h. Thread-safe. */
final class OneWayFunction {
  private final Precomputed<short[]> factors;

  /** Asks for the element h whenever it needs it, so that a key need hold only its raw form. */
  OneWayFunction(Ring ring, Supplier<short[]> h) {
    factors =
        new Precomputed<>(
            multiplier -> multiplier.kernel().arithmetic(ring).prepareElement(h.get()));
  }

  /** The digits of Round(h·r). */
  short[] apply(short[] r, Workspace work) {
    return Rounding.round(hTimes(r, work), work);
  }

  short[] hTimes(short[] small, Workspace work) {
    return work.times(h(work), small);
  }

  Factor<short[]> h(Workspace work) {
    return factors.get(work.multiplier());
  }
}
