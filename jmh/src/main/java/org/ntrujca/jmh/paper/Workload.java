package org.ntrujca.jmh.paper;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.Random;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.jmh.Uniform;
import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.index.IndexMultiplier;
import org.ntrujca.kernel.index.Lee;
import org.ntrujca.params.DraftSet;
import org.ntrujca.params.ParameterSet;
import org.ntrujca.params.ParameterSets;
import org.ntrujca.params.SvesSet;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Backend;

/** Random operands for the product r·h of one set. Every multiplier gets the same ones. */
public record Workload(SvesSet set) {
  /** More than a branch predictor can learn, which would flatter the methods that branch. */
  public static final int OPERANDS = 2048;

  /** The name of {@link LiteralAlgorithms}. */
  static final String LITERAL = "literal";

  private static final long SEED = 1363;

  public static Workload of(String name) {
    ParameterSet set =
        ParameterSets.find(name)
            .orElseThrow(() -> new IllegalArgumentException(ParameterSets.describeUnknown(name)));
    if (set instanceof SvesSet sves) {
      return new Workload(sves);
    }
    throw new IllegalArgumentException(name + " is not a set of NTRUSVES");
  }

  public Ring ring() {
    return set.ring();
  }

  /** h, as the named multiplier keeps it with a key. */
  public Factor<SparsePolynomial> prepare(String multiplier) {
    short[] h = Uniform.element(ring(), new Random(SEED));
    if (!multiplier.equals(LITERAL)) {
      return backend(multiplier).multiplier(ring()).prepareDense(h);
    }
    if (!isBinary() || set.weights().isProductForm()) {
      throw new IllegalArgumentException(
          "Algorithm 2 as printed needs a binary set, not " + set.name());
    }
    return new LiteralAlgorithms(ring(), set.weights().total(), h);
  }

  /** Blinding polynomials of the set's weights. Half the terms of a ternary one are negative. */
  public SparsePolynomial[] operands(boolean ascending) {
    Random random = new Random(SEED);
    SparsePolynomial[] operands = new SparsePolynomial[OPERANDS];
    Arrays.setAll(operands, unused -> draw(random, ascending));
    return operands;
  }

  /** The mean count of vector additions over the operands, if the multiplier is an index method. */
  OptionalDouble additions(String multiplier) {
    Backend backend = backend(multiplier.equals(LITERAL) ? "pattern" : multiplier);
    Multiplier method =
        backend == Backend.HYBRID ? Lee.withStoredTables(ring()) : backend.multiplier(ring());
    return method instanceof IndexMultiplier<?> counted
        ? Arrays.stream(operands(true)).mapToInt(counted::countAdditions).average()
        : OptionalDouble.empty();
  }

  private Backend backend(String multiplier) {
    return MultiplierChoice.named(multiplier).forSet(set);
  }

  private boolean isBinary() {
    return set instanceof DraftSet;
  }

  private SparsePolynomial draw(Random random, boolean ascending) {
    SparsePolynomial r = new SparsePolynomial(set.weights());
    int next = 0;
    for (int weight : set.weights().parts()) {
      // Twice the position, plus 1 for a negative term: sorting keeps the two together.
      int[] terms = distinctPositions(random, weight);
      for (int i = 0; i < weight; i++) {
        terms[i] = 2 * terms[i] + (isBinary() ? 0 : i % 2);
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
    boolean[] taken = new boolean[ring().n()];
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
