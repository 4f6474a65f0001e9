package org.ntrujca.jmh.turns;

import java.util.Locale;
import org.openjdk.jmh.util.Statistics;

/**
 * The mean of a figure over several JVMs. Each is one sample, however long it ran, because one
 * compilation and one layout of memory bias all its laps alike.
 *
 * @param error half the width of the 95% confidence interval
 */
public record Estimate(double value, double error) {
  static Estimate of(Statistics forks) {
    return new Estimate(forks.getMean(), forks.getMeanErrorAt(0.95));
  }

  /** Whether the uncertainty is known, and at most a fifth of the value. */
  boolean isFirm() {
    return error <= value / 5;
  }

  /** Such as "4.91 ± 0.12": three significant digits, or all those before the point. */
  @Override
  public String toString() {
    int decimals = value > 0 ? Math.max(0, 2 - (int) Math.floor(Math.log10(value))) : 0;
    String number = "%,." + decimals + "f";
    return String.format(Locale.ROOT, number + " ± " + number, value, error);
  }
}
