package org.ntrujca.kernel.portable;

import org.ntrujca.kernel.Factor;
import org.ntrujca.ring.Ring;

/** A polynomial prepared for products: the spectrum of its {@link Diagonals}. */
final class Toeplitz implements Factor<short[]> {
  private final Ring ring;
  private final Modulus modulus;
  private final Spectra spectra;
  private final Row[] spectrum;

  /** The coefficient of x^(n-1). */
  private int leading;

  private Toeplitz(ProductPlan plan, short[] a, Row[] storage, Scratch scratch) {
    this.ring = plan.ring();
    this.modulus = new Modulus(ring.q());
    this.spectra = new Spectra(plan);
    this.spectrum = spectra.ofMatrix(a, storage, scratch);
    this.leading = a[ring.n() - 1];
  }

  /**
   * Prepares a: an element, or small signed numbers. Once centred, it is within the plan's norms.
   */
  static Toeplitz lasting(ProductPlan plan, short[] a, Scratch scratch) {
    return new Toeplitz(plan, a, Row.zeros(Fourier.ROWS, plan.m() / Fourier.ROWS), scratch);
  }

  /** Like {@link #lasting}, for use while the scratch is on loan and until another is made. */
  static Toeplitz inScratch(ProductPlan plan, short[] a, Scratch scratch) {
    return new Toeplitz(plan, a, scratch.spectrum(plan.m() / Fourier.ROWS), scratch);
  }

  @Override
  public void times(short[] operand, short[] product) {
    try (Scratch scratch = Scratch.borrow()) {
      times(operand, product, scratch);
    }
  }

  /** The product may share its array with the operand. */
  void times(short[] operand, short[] product, Scratch scratch) {
    int top = leading * operand[ring.n() - 1];
    Row[] vector = spectra.ofVector(operand, scratch.values(spectra.length), scratch);
    spectra.multiply(spectrum, vector, vector, product, scratch);
    Diagonals.correctFirstRow(ring, modulus, top, product);
  }

  @Override
  public void wipe() {
    Row.wipe(spectrum, Fourier.ROWS, spectra.length);
    leading = 0;
  }
}
