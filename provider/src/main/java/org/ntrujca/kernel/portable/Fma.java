package org.ntrujca.kernel.portable;

/** Multiply-add, fused where the JVM has an instruction for it. Error bounds allow for both. */
final class Fma {
  /**
   * Without an instruction, {@link Math#fma} computes with {@code BigDecimal}: slowly, and in
   * variable time. That code answers every NaN with the canonical one, whereas an instruction
   * passes on its operand's payload. An instruction that does not is merely left unused.
   */
  static final boolean FUSED = keepsPayload(Double.doubleToRawLongBits(Double.NaN) | 1);

  private Fma() {}

  private static boolean keepsPayload(long nan) {
    return Double.doubleToRawLongBits(Math.fma(Double.longBitsToDouble(nan), 1, 1)) == nan;
  }

  /** a + b·c. */
  static double plus(double a, double b, double c) {
    return FUSED ? Math.fma(b, c, a) : a + b * c;
  }

  /** a - b·c. */
  static double minus(double a, double b, double c) {
    return FUSED ? Math.fma(-b, c, a) : a - b * c;
  }
}
