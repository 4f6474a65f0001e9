package org.ntrujca.kernels;

import java.util.List;
import java.util.stream.Stream;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.family.sves.dialect.DialectSet;
import org.ntrujca.ring.Ring;
import org.ntrujca.scheme.KemSet;
import org.ntrujca.scheme.ParameterSet;

/** Every ring in which a kernel must compute. */
final class Rings {
  static final List<Ring> ALL = ParameterSets.all().stream().flatMap(Rings::of).distinct().toList();

  private Rings() {}

  /** The KEMs, and the dialects' plain keys, also compute modulo 3. */
  private static Stream<Ring> of(ParameterSet set) {
    Ring ring = set.ring();
    if (set instanceof KemSet) {
      return Stream.of(ring, ring.modulo(3));
    }
    if (set instanceof DialectSet dialect && !dialect.hasFastKeys()) {
      return Stream.of(ring, Ring.cyclic(ring.n(), 3));
    }
    return Stream.of(ring);
  }
}
