package org.ntrujca.kernel.portable.fft;

import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.Scratch;
import org.ntrujca.ring.Modulus;
import org.ntrujca.ring.Ring;

/** A polynomial prepared for products: the spectrum of its {@link ToeplitzDiagonals}. */
public final class ToeplitzMatrix implements Factor<short[]> {
  private final ProductPlan plan;
  private final Modulus modulus;
  private final double[][] spectrum;

  /** The coefficient of x^(n-1). */
  private int leading;

  private ToeplitzMatrix(ProductPlan plan, short[] a, double[][] spectrum) {
    this.plan = plan;
    this.modulus = new Modulus(plan.ring().q());
    this.spectrum = spectrum;
    this.leading = a[plan.ring().n() - 1];
  }

  /**
   * Prepares a: an element, or small signed numbers. Once centred, it is within the plan's norms.
   */
  public static ToeplitzMatrix of(ProductPlan plan, short[] a, Scratch scratch) {
    double[][] blocks = Spectra.zeros(plan.m());
    return new ToeplitzMatrix(plan, a, new Spectra(plan, scratch).ofMatrix(a, blocks));
  }

  /** Writes a·b, and keeps nothing. */
  public static void multiply(
      ProductPlan plan, short[] a, short[] b, short[] product, Scratch scratch) {
    Spectra spectra = new Spectra(plan, scratch);
    ToeplitzMatrix matrix = new ToeplitzMatrix(plan, a, spectra.ofMatrix(a, spectra.blocks()));
    matrix.times(b, product, spectra);
    matrix.leading = 0;
  }

  @Override
  public void times(short[] operand, short[] product) {
    try (Scratch scratch = Scratch.borrow()) {
      times(operand, product, scratch);
    }
  }

  /** The product may share its array with the operand. */
  public void times(short[] operand, short[] product, Scratch scratch) {
    times(operand, product, new Spectra(plan, scratch));
  }

  @Override
  public void wipe() {
    Spectra.wipe(spectrum);
    leading = 0;
  }

  private void times(short[] operand, short[] product, Spectra spectra) {
    Ring ring = plan.ring();
    int top = leading * operand[ring.n() - 1];
    double[][] vector = spectra.ofVector(operand, spectra.blocks());
    spectra.multiply(vector, spectrum, product);
    ToeplitzDiagonals.correctFirstRow(ring, modulus, top, product);
  }
}
