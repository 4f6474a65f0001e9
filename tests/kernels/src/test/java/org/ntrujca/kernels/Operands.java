package org.ntrujca.kernels;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/** Random and extreme polynomials of one ring, from a seed. */
public final class Operands {
  private final Ring ring;
  private final Random random;

  public Operands(Ring ring, long seed) {
    this.ring = ring;
    this.random = new Random(seed);
  }

  /** The element whose coefficient i is congruent to {@code coefficient(i)}. */
  public short[] element(IntUnaryOperator coefficient) {
    return polynomial(i -> Math.floorMod(coefficient.applyAsInt(i), ring.q()));
  }

  public short[] element() {
    return element(i -> random.nextInt(ring.q()));
  }

  public short[] trits() {
    return polynomial(i -> random.nextInt(3) - 1);
  }

  /**
   * Zero, the largest coefficients, and the largest centred ones: of one sign, which maximises the
   * sums and the spectrum at zero, of alternating signs, and of random signs.
   */
  public List<short[]> extremeElements() {
    int highest = (ring.q() - 1) / 2;
    int lowest = highest + 1;
    return List.of(
        ring.zero(),
        element(i -> -1),
        element(i -> highest),
        element(i -> lowest),
        element(i -> i % 2 == 0 ? highest : lowest),
        element(i -> random.nextBoolean() ? highest : lowest));
  }

  public List<short[]> extremeTrits() {
    return List.of(
        ring.zero(), polynomial(i -> 1), polynomial(i -> -1), polynomial(i -> 1 - 2 * (i % 2)));
  }

  /** The extreme element that gives the last coefficient of a cyclic product its largest sum. */
  public short[] alignedWith(short[] element) {
    int highest = (ring.q() - 1) / 2;
    return element(i -> ring.centre(element[ring.n() - 1 - i]) < 0 ? highest + 1 : highest);
  }

  /** Flat weights up to the 2n/3 of g and beyond; in cyclic rings, product forms as well. */
  public List<Weights> weights() {
    List<Weights> weights = new ArrayList<>();
    weights.add(Weights.flat(1));
    weights.add(Weights.flat(76));
    weights.add(Weights.flat(2 * (ring.n() / 3)));
    weights.add(Weights.flat(2 * (ring.n() / 3) + 3));
    if (ring.shape() == Ring.Shape.CYCLIC) {
      weights.add(new Weights(8, 8, 8));
      weights.add(new Weights(18, 16, 10));
      weights.add(new Weights(17, 17, 17));
      weights.add(new Weights(22, 22, 30));
    }
    return weights;
  }

  /** Random positions and signs. */
  public SparsePolynomial sparse(Weights weights) {
    return sparse(weights, true, t -> random.nextBoolean() ? 1 : -1);
  }

  /** Random positions; the first half of the terms is positive and the rest negative. */
  public SparsePolynomial balanced(Weights weights) {
    return sparse(weights, true, t -> t < weights.total() / 2 ? 1 : -1);
  }

  /**
   * Terms of one sign packed around x^0, which gives P1·P2 its largest coefficients and uses the
   * positions 0 and n - 1.
   */
  public SparsePolynomial clustered(Weights weights, int sign) {
    return sparse(weights, false, t -> sign);
  }

  private SparsePolynomial sparse(Weights weights, boolean scattered, IntUnaryOperator sign) {
    SparsePolynomial sparse = new SparsePolynomial(weights);
    List<Integer> positions = new ArrayList<>(IntStream.range(0, ring.n()).boxed().toList());
    int t = 0;
    for (int weight : weights.parts()) {
      if (scattered) {
        Collections.shuffle(positions, random);
      }
      for (int i = 0; i < weight; i++, t++) {
        int position = positions.get(Math.floorMod(i - weight / 2, ring.n()));
        int signBit = sign.applyAsInt(t) < 0 ? SparsePolynomial.NEGATIVE : 0;
        sparse.terms()[t] = (short) (position | signBit);
      }
    }
    return sparse;
  }

  private short[] polynomial(IntUnaryOperator coefficient) {
    short[] polynomial = ring.zero();
    for (int i = 0; i < ring.n(); i++) {
      polynomial[i] = (short) coefficient.applyAsInt(i);
    }
    return polynomial;
  }
}
