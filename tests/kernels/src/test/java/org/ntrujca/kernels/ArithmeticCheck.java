package org.ntrujca.kernels;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;

/**
 * Compares the operations of a kernel with {@link Schoolbook}. The oracle runs last, so that it
 * also catches an operation that changes its operands.
 */
final class ArithmeticCheck {
  private final Ring ring;
  private final Arithmetic arithmetic;

  ArithmeticCheck(Backend backend, Ring ring) {
    this.ring = ring;
    this.arithmetic = Backends.require(backend).kernel().arithmetic(ring);
  }

  /** What an operation writes to an array that held rubbish. */
  static short[] result(Ring ring, Consumer<short[]> operation) {
    short[] result = ring.zero();
    Arrays.fill(result, (short) 0xa5a5);
    operation.accept(result);
    return result;
  }

  void product(short[] a, short[] b) {
    short[] actual = result(ring, product -> arithmetic.multiply(a, b, product));
    short[] prepared = result(ring, product -> arithmetic.prepareForElements(a).times(b, product));
    short[] expected = Schoolbook.multiply(ring, a, b);
    assertArrayEquals(expected, actual, "multiply");
    assertArrayEquals(expected, prepared, "prepareForElements");
  }

  void tritProducts(short[] element, short[] trits) {
    short[] byElement = result(ring, out -> arithmetic.prepareElement(element).times(trits, out));
    short[] byTrits = result(ring, out -> arithmetic.prepareTrits(trits).times(element, out));
    short[] reduced = ring.zero();
    ring.add(reduced, trits, reduced);
    short[] once = result(ring, out -> arithmetic.multiplyByTrits(reduced, element, out));
    short[] expected = Schoolbook.multiply(ring, element, trits);
    assertArrayEquals(expected, byElement, "prepareElement");
    assertArrayEquals(expected, byTrits, "prepareTrits");
    assertArrayEquals(expected, once, "multiplyByTrits");
    assertArrayEquals(
        expected, result(ring, out -> arithmetic.multiplyByTrits(trits, element, out)));
  }

  void sparseProducts(short[] element, SparsePolynomial sparse) {
    short[] expanded = result(ring, out -> arithmetic.expand(sparse, out));
    short[] byDense = result(ring, out -> arithmetic.prepareDense(element).times(sparse, out));
    short[] bySparse = result(ring, out -> arithmetic.prepareSparse(sparse).times(element, out));
    assertArrayEquals(Schoolbook.expand(ring, sparse), expanded, "expand " + sparse.weights());
    short[] expected = Schoolbook.multiply(ring, element, expanded);
    assertArrayEquals(expected, byDense, "prepareDense " + sparse.weights());
    assertArrayEquals(expected, bySparse, "prepareSparse " + sparse.weights());
  }

  /** Returns the kernel's mask, having checked it and the inverse. */
  int inverse(short[] element) {
    return inverse(element, inverse -> arithmetic.invert(element, inverse));
  }

  /** The same for 1 + 3F. */
  int fastInverse(SparsePolynomial bigF) {
    short[] f = ring.zero();
    f[0] = 1;
    ring.addTriple(f, Schoolbook.expand(ring, bigF), f);
    return inverse(f, inverse -> arithmetic.invertFast(f, bigF.weights(), inverse));
  }

  private int inverse(short[] element, ToIntFunction<short[]> inversion) {
    short[] inverse = result(ring, unchanged -> {});
    int invertible = inversion.applyAsInt(inverse);
    assertEquals(Schoolbook.isInvertible(ring, element) ? Masks.TRUE : 0, invertible, "mask");
    if (invertible == Masks.TRUE) {
      short[] one = ring.zero();
      one[0] = 1;
      assertArrayEquals(one, Schoolbook.multiply(ring, element, inverse), "inverse");
      assertArrayEquals(Schoolbook.multiply(ring, one, inverse), inverse, "range of the inverse");
    }
    return invertible;
  }
}
