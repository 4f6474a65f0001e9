package org.ntrujca.kernel.portable;

import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.Scratch;
import org.ntrujca.kernel.portable.codec.SparseExpansion;
import org.ntrujca.kernel.portable.fft.Norms;
import org.ntrujca.kernel.portable.fft.ProductPlan;
import org.ntrujca.kernel.portable.fft.ToeplitzMatrix;
import org.ntrujca.kernel.portable.inverse.BinaryInversion;
import org.ntrujca.kernel.portable.inverse.NewtonLifting;
import org.ntrujca.kernel.portable.inverse.PrimeInversion;
import org.ntrujca.kernel.portable.inverse.TernaryInversion;
import org.ntrujca.ring.Modulus;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/** Every product is a {@link ToeplitzMatrix} times a vector; sparse operands are expanded first. */
final class PortableArithmetic implements Arithmetic {
  /** Those of ees743ep1. No product form of any set has greater norms. */
  private static final Weights HEAVIEST_PRODUCT_FORM = new Weights(22, 22, 30);

  private final Ring ring;
  private final SparseExpansion expansion;
  private final Norms elementNorms;

  /** Covers trits and every sparse polynomial that the ring takes. */
  private final Norms smallNorms;

  PortableArithmetic(Ring ring) {
    this.ring = ring;
    this.expansion = new SparseExpansion(ring.n());
    this.elementNorms = Norms.dense(ring.n(), ring.q());
    Norms trits = Norms.trits(ring.n());
    this.smallNorms =
        ring.shape() == Ring.Shape.CYCLIC ? trits.or(Norms.sparse(HEAVIEST_PRODUCT_FORM)) : trits;
  }

  ProductPlan elementTimesSmall() {
    return ProductPlan.of(ring, elementNorms, smallNorms);
  }

  ProductPlan timesElement(Norms fixed) {
    return ProductPlan.of(ring, fixed, elementNorms);
  }

  @Override
  public Factor<SparsePolynomial> prepareDense(short[] h) {
    return new SparseOperands(prepare(elementTimesSmall(), h));
  }

  @Override
  public Factor<short[]> prepareSparse(SparsePolynomial f) {
    ProductPlan plan = timesElement(Norms.sparse(f.weights()));
    try (Scratch scratch = Scratch.borrow()) {
      return ToeplitzMatrix.of(plan, coefficients(f, scratch), scratch);
    }
  }

  @Override
  public Factor<short[]> prepareElement(short[] element) {
    // Modulo 3, elements and trits are the same once centred.
    return ring.q() == 3 ? prepareTrits(element) : prepare(elementTimesSmall(), element);
  }

  @Override
  public Factor<short[]> prepareTrits(short[] trits) {
    return prepare(timesElement(Norms.trits(ring.n())), trits);
  }

  @Override
  public Factor<short[]> prepareForElements(short[] element) {
    return prepare(timesElement(elementNorms), element);
  }

  @Override
  public void multiply(short[] a, short[] b, short[] product) {
    multiplyOnce(timesElement(elementNorms), a, b, product);
  }

  @Override
  public void multiplyByTrits(short[] trits, short[] a, short[] product) {
    multiplyOnce(ProductPlan.of(ring, elementNorms, Norms.trits(ring.n())), a, trits, product);
  }

  @Override
  public int invert(short[] a, short[] inverse) {
    return invert(a, elementNorms, inverse);
  }

  @Override
  public int invertFast(short[] f, Weights weights, short[] inverse) {
    return invert(f, Norms.sparse(weights).tripledPlusOne(), inverse);
  }

  private int invert(short[] a, Norms norms, short[] inverse) {
    try (Scratch scratch = Scratch.borrow()) {
      if (ring.q() == 3) {
        return TernaryInversion.invert(ring, a, inverse, scratch);
      }
      if (ring.hasPrimeModulus()) {
        return PrimeInversion.invert(ring, a, inverse, scratch);
      }
      int invertible = BinaryInversion.invert(ring.n(), a, inverse, scratch);
      NewtonLifting.lift(ring, a, norms, inverse, scratch);
      return invertible;
    }
  }

  @Override
  public void expand(SparsePolynomial sparse, short[] element) {
    Modulus modulus = new Modulus(ring.q());
    try (Scratch scratch = Scratch.borrow()) {
      short[] coefficients = coefficients(sparse, scratch);
      if (ring.hasPrimeModulus()) {
        for (int i = 0; i < ring.n(); i++) {
          element[i] = modulus.reduce(coefficients[i]);
        }
      } else {
        int lowBits = ring.q() - 1;
        for (int i = 0; i < ring.n(); i++) {
          element[i] = (short) (coefficients[i] & lowBits);
        }
      }
    }
  }

  private static ToeplitzMatrix prepare(ProductPlan plan, short[] a) {
    try (Scratch scratch = Scratch.borrow()) {
      return ToeplitzMatrix.of(plan, a, scratch);
    }
  }

  private static void multiplyOnce(ProductPlan plan, short[] a, short[] b, short[] product) {
    try (Scratch scratch = Scratch.borrow()) {
      ToeplitzMatrix.multiply(plan, a, b, product, scratch);
    }
  }

  /** Refuses weights for which the error bound was not established. */
  private short[] coefficients(SparsePolynomial sparse, Scratch scratch) {
    Weights weights = sparse.weights();
    if (weights.first() > SparseExpansion.MAX_ROTATIONS
        || !smallNorms.covers(Norms.sparse(weights))) {
      throw new IllegalArgumentException(weights + " are too heavy for " + ring);
    }
    return expansion.expand(sparse, scratch);
  }

  private final class SparseOperands implements Factor<SparsePolynomial> {
    private final ToeplitzMatrix matrix;

    SparseOperands(ToeplitzMatrix matrix) {
      this.matrix = matrix;
    }

    @Override
    public void times(SparsePolynomial operand, short[] product) {
      try (Scratch scratch = Scratch.borrow()) {
        matrix.times(coefficients(operand, scratch), product, scratch);
      }
    }

    @Override
    public void wipe() {
      matrix.wipe();
    }
  }
}
