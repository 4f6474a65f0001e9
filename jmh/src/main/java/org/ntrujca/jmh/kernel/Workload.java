package org.ntrujca.jmh.kernel;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.ntrujca.jmh.LabMultiplier;
import org.ntrujca.jmh.Refusal;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;

/** The random operands of a {@link Problem}, which are the same for every multiplier. */
public final class Workload {
  /** More than a branch predictor can learn, which would flatter the methods that branch. */
  public static final int OPERANDS = 2048;

  private static final long SEED = 1363;

  final Problem problem;
  final Ring ring;
  private final Random elements = new Random(SEED);

  public Workload(String name) {
    problem = Problem.named(name);
    ring = problem.ring();
  }

  public short[] zero() {
    return ring.zero();
  }

  /** The next uniform element. */
  public short[] element() {
    short[] element = zero();
    for (int i = 0; i < element.length; i++) {
      element[i] = (short) elements.nextInt(ring.q());
    }
    return element;
  }

  Kernel kernel(String name) {
    Multiplier chosen = Multipliers.ofTheProvider(name);
    Refusal.unless(!chosen.showsPositions(), "The kernels are avx2 and java, not " + name);
    return chosen.kernel();
  }

  /** Blinding polynomials of the problem's weights. */
  public SparsePolynomial[] operands(boolean ascending) {
    Random random = new Random(SEED);
    SparsePolynomial[] operands = new SparsePolynomial[OPERANDS];
    Arrays.setAll(
        operands, unused -> operand(weight -> distinctPositions(random, weight), ascending));
    return operands;
  }

  /** The operand whose terms crowd at both ends, where rotations are least and greatest. */
  SparsePolynomial extremeOperand() {
    return operand(
        weight ->
            IntStream.range(0, weight)
                .map(i -> i < weight / 2 ? i : ring.n() - weight + i)
                .toArray(),
        true);
  }

  /** The mean count of vector additions over the operands, if the multiplier counts them. */
  public OptionalDouble additions(String multiplier) {
    LabMultiplier method = Multipliers.create(multiplier, problem);
    method.load(ring, element());
    return Arrays.stream(operands(true))
        .map(method::countAdditions)
        .flatMapToInt(OptionalInt::stream)
        .average();
  }

  private SparsePolynomial operand(IntFunction<int[]> positionsOfWeight, boolean ascending) {
    SparsePolynomial r = new SparsePolynomial(problem.weights());
    int next = 0;
    for (int weight : problem.weights().parts()) {
      // Twice the position, plus 1 for a negative term: sorting keeps the two together.
      int[] terms = positionsOfWeight.apply(weight);
      for (int i = 0; i < weight; i++) {
        terms[i] = 2 * terms[i] + (problem.binary() ? 0 : i % 2);
      }
      if (ascending) {
        Arrays.sort(terms);
      }
      for (int term : terms) {
        r.terms()[next++] = (short) (term / 2 + term % 2 * SparsePolynomial.NEGATIVE);
      }
    }
    return r;
  }

  /** Without streams, which would keep the JIT busy during a short warm-up. */
  private int[] distinctPositions(Random random, int count) {
    boolean[] taken = new boolean[ring.n()];
    int[] positions = new int[count];
    for (int i = 0; i < count; i++) {
      do {
        positions[i] = random.nextInt(taken.length);
      } while (taken[positions[i]]);
      taken[positions[i]] = true;
    }
    return positions;
  }
}
