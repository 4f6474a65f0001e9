package org.ntrujca.jmh.paper;

import java.util.List;
import java.util.OptionalDouble;
import org.ntrujca.params.DraftSet;

/** The paper's own figures, from a 1.6 GHz Pentium M and Java 6. */
final class Published {
  /** Table 1: by how many per cent each method beat Bailey's, on the six binary sets in order. */
  private static final List<Integer> LEE_SAVES = List.of(10, 11, 12, 16, 17, 18);

  private static final List<Integer> PATTERN_SAVES = List.of(20, 26, 29, 32, 35, 37);

  private Published() {}

  /** The multiplier's time over Bailey's, where the paper has measured it. */
  static OptionalDouble ratio(String set, String multiplier) {
    List<Integer> savings =
        switch (multiplier) {
          case "lee" -> LEE_SAVES;
          case "pattern" -> PATTERN_SAVES;
          default -> List.of();
        };
    int row = DraftSet.ALL.stream().map(DraftSet::name).toList().indexOf(set);
    return 0 <= row && row < savings.size()
        ? OptionalDouble.of((100 - savings.get(row)) / 100.0)
        : OptionalDouble.empty();
  }
}
