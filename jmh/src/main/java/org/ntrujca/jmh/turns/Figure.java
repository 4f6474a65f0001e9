package org.ntrujca.jmh.turns;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.openjdk.jmh.util.ListStatistics;

/** What one JVM says of a job. Medians ignore the laps that an interrupt or a collection hit. */
public enum Figure {
  /** Microseconds for one call. */
  TIME,
  /** Its time over that of the baseline, lap by lap. */
  SHARE,
  /** How many times as fast as the baseline it is, lap by lap. */
  SPEED,
  /** The standard deviation of single calls over their mean, without the slowest hundredth. */
  SPREAD;

  /** Laps of equal index were run in the same turn. */
  double of(double[] laps, double[] baseline) {
    return switch (this) {
      case TIME -> median(laps);
      case SHARE ->
          median(IntStream.range(0, laps.length).mapToDouble(i -> laps[i] / baseline[i]).toArray());
      case SPEED -> 1 / SHARE.of(laps, baseline);
      case SPREAD -> {
        int kept = laps.length - laps.length / 100;
        var usual = new ListStatistics(Arrays.stream(laps).sorted().limit(kept).toArray());
        yield usual.getStandardDeviation() / usual.getMean();
      }
    };
  }

  boolean isRatio() {
    return this == SHARE || this == SPEED;
  }

  /** The name under which JMH carries this figure out of a heat. */
  String label(int comparison, int row) {
    return this + " " + comparison + "." + row;
  }

  private static double median(double[] values) {
    return new ListStatistics(values).getPercentile(50);
  }
}
