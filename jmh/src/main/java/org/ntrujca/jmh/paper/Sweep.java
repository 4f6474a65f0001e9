package org.ntrujca.jmh.paper;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.ntrujca.jmh.Refusal;
import org.ntrujca.jmh.kernel.Problem;

/** The problems around one: in smaller and larger rings, and with lighter and heavier operands. */
record Sweep(Problem centre) {
  private static final double[] SIZES = {0.125, 0.25, 0.5, 0.75, 1, 1.5, 2};
  private static final double[] WEIGHTS = {0.0625, 0.125, 0.25, 0.5, 0.75, 1, 1.5, 2, 2.75};

  /** The weight keeps its proportion to N, as it does in the paper's sets. */
  List<String> bySize() {
    return Arrays.stream(SIZES)
        .boxed()
        .flatMap(factor -> scaled(factor, factor))
        .distinct()
        .toList();
  }

  List<String> byWeight() {
    return Arrays.stream(WEIGHTS).boxed().flatMap(factor -> scaled(1, factor)).distinct().toList();
  }

  /** Its name, or nothing if there can be no such problem. */
  private Stream<String> scaled(double size, double weight) {
    int n = (int) Math.round(size * centre.n());
    int[] d =
        Arrays.stream(centre.d())
            .map(each -> (int) Math.max(1, Math.round(weight * each)))
            .toArray();
    try {
      return Stream.of(Problem.of(n, centre.q(), centre.binary(), d).name());
    } catch (Refusal tooManyTerms) {
      return Stream.empty();
    }
  }
}
