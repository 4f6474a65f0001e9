package org.ntrujca.jmh.kernel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Times single dense products in the paper's three scenarios, mixed in random order. */
final class Scenarios {
  enum Scenario {
    BOTH_FIXED("both fixed"),
    ONE_FIXED("one fixed"),
    NEITHER_FIXED("neither fixed");

    final String label;

    Scenario(String label) {
      this.label = label;
    }
  }

  /** Of timings in nanoseconds. */
  record Spread(double mean, double deviation) {
    /** Leaves out the slowest hundredth, which is where interrupts and other processes show. */
    static Spread of(long[] timings) {
      long[] kept = Arrays.stream(timings).sorted().limit(timings.length * 99L / 100).toArray();
      double mean = Arrays.stream(kept).average().orElseThrow();
      double squares = Arrays.stream(kept).mapToDouble(time -> (time - mean) * (time - mean)).sum();
      return new Spread(mean, Math.sqrt(squares / (kept.length - 1)));
    }
  }

  private final Inputs inputs;
  private final short[] fixedDense;
  private final short[] fixedFlat;
  private final short[] dense;
  private final short[] flat;
  private final short[] product;
  private final Random order = new Random();

  Scenarios(String kernel) {
    inputs = new Inputs(kernel, Inputs.FLAT);
    fixedDense = inputs.element();
    fixedFlat = inputs.expanded();
    dense = inputs.set.ring().zero();
    flat = inputs.set.ring().zero();
    product = inputs.set.ring().zero();
  }

  /** Takes this many timings of each scenario, after as many for the JIT compiler. */
  Map<Scenario, Spread> measure(int samples) {
    sample(samples);
    long[][] timings = sample(samples);
    Map<Scenario, Spread> spreads = new EnumMap<>(Scenario.class);
    List<Scenario> all = List.of(Scenario.values());
    all.forEach(scenario -> spreads.put(scenario, Spread.of(timings[all.indexOf(scenario)])));
    return spreads;
  }

  private long[][] sample(int samples) {
    Scenario[] scenarios = Scenario.values();
    List<Integer> round = new ArrayList<>(List.of(0, 1, 2));
    long[][] timings = new long[scenarios.length][samples];
    for (int i = 0; i < samples; i++) {
      Collections.shuffle(round, order);
      for (int k : round) {
        timings[k][i] = time(scenarios[k]);
      }
    }
    return timings;
  }

  /** Every scenario draws new operands and uses the same buffers, so that the caches are alike. */
  private long time(Scenario scenario) {
    short[] newDense = inputs.element();
    short[] newFlat = inputs.expanded();
    copy(scenario == Scenario.NEITHER_FIXED ? newDense : fixedDense, dense);
    copy(scenario == Scenario.BOTH_FIXED ? fixedFlat : newFlat, flat);
    long start = System.nanoTime();
    inputs.arithmetic.multiply(dense, flat, product);
    return System.nanoTime() - start;
  }

  private static void copy(short[] from, short[] to) {
    System.arraycopy(from, 0, to, 0, to.length);
  }
}
