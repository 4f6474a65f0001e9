package org.ntrujca.jmh.kernel;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.Random;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.family.sves.SvesSet;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.SparseProducts;
import org.ntrujca.kernel.index.IndexMultiplier;
import org.ntrujca.kernel.index.Lee;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;

/** A set of {@code NTRUSVES}, its multipliers by name, and the same random operands for each. */
public final class Workload {
  /** More than a branch predictor can learn, which would flatter the methods that branch. */
  public static final int OPERANDS = 2048;

  /** The name of {@link LiteralAlgorithms}. */
  public static final String LITERAL = "literal";

  private static final long SEED = 1363;

  final SvesSet set;
  final Ring ring;
  private final Random elements = new Random(SEED);

  public Workload(String name) {
    if (!(ParameterSets.named(name) instanceof SvesSet sves)) {
      throw new IllegalArgumentException(name + " is not a set of NTRUSVES");
    }
    set = sves;
    ring = sves.ring();
  }

  public short[] zero() {
    return ring.zero();
  }

  /** The next uniform element. */
  short[] element() {
    short[] element = zero();
    for (int i = 0; i < element.length; i++) {
      element[i] = (short) elements.nextInt(ring.q());
    }
    return element;
  }

  Kernel kernel(String name) {
    Multiplier chosen = choose(name);
    if (!chosen.name().equals(chosen.kernel().ownMultiplier().name())) {
      throw new IllegalArgumentException("The kernels are avx2 and java, not " + name);
    }
    return chosen.kernel();
  }

  /** h, as the named multiplier keeps it with a key. */
  public Factor<SparsePolynomial> prepare(String multiplier) {
    return switch (multiplier) {
      case LITERAL -> {
        require(isBinary() && !set.weights().isProductForm(), "Algorithm 2 needs a binary set");
        yield new LiteralAlgorithms(ring, set.weights().total(), element());
      }
      case "schoolbook" -> {
        require(set.name().startsWith("iit-"), "The schoolbook product needs an IIT set");
        yield new Schoolbook(ring, element());
      }
      default -> choose(multiplier).products(ring).prepareDense(element());
    };
  }

  /** Blinding polynomials of the set's weights. Half the terms of a ternary one are negative. */
  public SparsePolynomial[] operands(boolean ascending) {
    Random random = new Random(SEED);
    SparsePolynomial[] operands = new SparsePolynomial[OPERANDS];
    Arrays.setAll(operands, unused -> draw(random, ascending));
    return operands;
  }

  /** The mean count of vector additions over the operands, if the multiplier is an index method. */
  public OptionalDouble additions(String multiplier) {
    Multiplier chosen = choose(multiplier.equals(LITERAL) ? "pattern" : multiplier);
    SparseProducts method =
        chosen.name().equals("hybrid") ? Lee.withStoredTables(ring) : chosen.products(ring);
    return method instanceof IndexMultiplier<?> counted
        ? Arrays.stream(operands(true)).mapToInt(counted::countAdditions).average()
        : OptionalDouble.empty();
  }

  private Multiplier choose(String multiplier) {
    return MultiplierChoice.named(multiplier).forSet(set);
  }

  private boolean isBinary() {
    return set.name().startsWith("draft-");
  }

  private void require(boolean condition, String need) {
    if (!condition) {
      throw new IllegalArgumentException(need + ", not " + set.name());
    }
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
