package org.ntrujca.kernel.portable.fft;

import org.ntrujca.ring.Ring;

/**
 * The layout of a floating-point product, and the proof that it is exact.
 *
 * <p><b>Layout.</b> Multiplying by a fixed polynomial is applying a Toeplitz matrix, and the first
 * {@code rows} results are coefficients of t·v modulo x^2m + 1, where t lists the n + rows - 1
 * diagonals that cross those rows. Where the bound below allows, t is <i>packed</i>: each entry
 * also carries, times {@code base}, the diagonal n/2 further down. Half of the rows then give all
 * the results, as two digits each, and the transforms are a quarter shorter.
 *
 * <p><b>Error.</b> Let u = 2^-53, let T and V be the spectra of t and v, and let δ be {@link
 * Fourier#error}. A result is a sum over T·V/m, and by Cauchy-Schwarz and Parseval those terms have
 * magnitudes that add up to at most |t|·|v|, in 2-norms. So a relative error, of T or V in the
 * 2-norm or of each term on its way, costs at most that fraction of |t|·|v|. The three transforms
 * contribute 3δ·u, and the steps between them {@link #OTHER_ERRORS}·u. A plan exists only if the
 * total is below 1/2, so that rounding gives the true integer. The bound uses nothing but the
 * {@link Norms}, and so holds for whatever an attacker supplies.
 *
 * @param base the weight of the high digit, or 0 if there is none
 * @param error the bound on the distance of a computed result from the true one
 */
public record ProductPlan(Ring ring, int m, int rows, long base, double error) {
  /**
   * The product, 2 to divide by m, and two flushes. The last unit covers all terms of higher order,
   * which come to less than 2^-30, and the absolute errors of flushing.
   */
  private static final double OTHER_ERRORS = Block.PRODUCT_ERROR + 2 + 2 * Block.FLUSH_ERROR + 1;

  private static final double ROUNDOFF = 0x1p-53;

  /** The fastest exact plan for a fixed and a varying operand within these norms. */
  public static ProductPlan of(Ring ring, Norms fixed, Norms varying) {
    ProductPlan packed = layOut(ring, fixed, varying, true);
    ProductPlan plan = packed.isExact() ? packed : layOut(ring, fixed, varying, false);
    if (!plan.isExact()) {
      throw new IllegalArgumentException("Products in " + ring + " exceed double precision");
    }
    return plan;
  }

  boolean isPacked() {
    return base > 0;
  }

  private boolean isExact() {
    return error < 0.5;
  }

  private static ProductPlan layOut(Ring ring, Norms fixed, Norms varying, boolean packed) {
    int rows = packed ? (ring.n() + 1) / 2 : ring.n();
    int diagonals = ring.n() + rows - 1;
    int m = Fourier.sizeFor(diagonals);

    // Modulo x^n - x - 1 a diagonal is a sum of two coefficients, centred again.
    int terms = ring.shape() == Ring.Shape.TRINOMIAL ? 2 : 1;
    double entry = terms == 1 ? fixed.max() : Math.min(2 * fixed.max(), ring.q() >> 1);
    double result = Math.min(entry * varying.sum(), terms * fixed.sum() * varying.max());

    // A multiple of q, so that the high digit does not disturb the low one modulo q; and at least
    // q more than twice any result, so that the low digit does not disturb the rounded high one.
    long base = packed ? ring.q() * ((long) Math.ceil(2 * result / ring.q()) + 1) : 0;

    // Only the diagonals that wrap around are sums, and the high digit has fewer of those. Fewer
    // than 2n diagonals meet each coefficient at most twice in each of the terms.
    double most = terms * Math.sqrt(2) * fixed.length();
    double low = Math.min(most, length(ring.n(), entry, rows - 1, fixed.max()));
    double high = Math.min(most, length(ring.n() - rows, entry, ring.n() - 1, fixed.max()));
    double relativeError = (3 * Fourier.error(m) + OTHER_ERRORS) * ROUNDOFF;
    double error = relativeError * (low + base * high) * varying.length();
    return new ProductPlan(ring, m, rows, base, error);
  }

  /** The 2-norm of so many entries of each of two sizes. */
  private static double length(int count, double size, int otherCount, double otherSize) {
    return Math.sqrt(count * size * size + otherCount * otherSize * otherSize);
  }
}
