package org.ntrujca.jmh.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/**
 * A measured value.
 *
 * @param error half the width of its 99.9% confidence interval
 */
public record Estimate(double value, double error) {
  public static Estimate exactly(double value) {
    return new Estimate(value, 0);
  }

  /** The ratio of two independent measurements: their relative errors add in quadrature. */
  public Estimate over(Estimate base) {
    double ratio = value / base.value;
    return new Estimate(ratio, ratio * Math.hypot(error / value, base.error / base.value));
  }

  /** The value alone, to three significant digits. */
  public String rounded() {
    return String.format(Locale.ROOT, "%,." + decimals() + "f", threeDigits());
  }

  /** Such as "4.91 ± 0.12", with the decimals of {@link #rounded}. */
  public String withError() {
    return rounded() + String.format(Locale.ROOT, " ± %,." + decimals() + "f", error);
  }

  /** Such as "0.79 ± 0.03". */
  public String asRatio() {
    return String.format(Locale.ROOT, "%.2f ± %.2f", value, error);
  }

  private BigDecimal threeDigits() {
    return BigDecimal.valueOf(value).round(new MathContext(3));
  }

  private int decimals() {
    BigDecimal rounded = threeDigits();
    int digitsBeforePoint = rounded.precision() - rounded.scale();
    return Math.max(0, 3 - digitsBeforePoint);
  }
}
