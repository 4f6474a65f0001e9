package org.ntrujca.jmh.kernel;

import java.util.Arrays;
import java.util.List;
import org.ntrujca.jmh.LabMultiplier;
import org.ntrujca.jmh.Refusal;
import org.ntrujca.ring.SparsePolynomial;

/** Lets no multiplier be timed until its products equal the schoolbook's. */
public final class Examiner {
  private final Workload workload;
  private final String multiplier;

  public Examiner(Workload workload, String multiplier) {
    this.workload = workload;
    this.multiplier = multiplier;
  }

  /** Tries the largest coefficients, centred or not, since random ones hide an overflow. */
  public void examineExtremes() {
    for (int coefficient : List.of(workload.ring.q() - 1, workload.ring.q() / 2)) {
      short[] h = workload.zero();
      Arrays.fill(h, (short) coefficient);
      loadAndExamine(h, workload.extremeOperand());
    }
    loadAndExamine(workload.element(), workload.extremeOperand());
  }

  /** Returns a new instance that has h loaded, and has multiplied these operands correctly. */
  public LabMultiplier loadAndExamine(short[] h, SparsePolynomial... operands) {
    try {
      LabMultiplier method = Multipliers.create(multiplier, workload.problem);
      method.load(workload.ring, h.clone());
      short[] product = h.clone(); // Not zero, as it will not be when it is timed.
      for (SparsePolynomial r : operands) {
        SparsePolynomial given = r.copy();
        method.multiply(given, product);
        if (!Arrays.equals(given.terms(), r.terms())) {
          throw refusal("it changes r");
        }
        compare(product, Schoolbook.expected(workload.ring, r, h));
      }
      return method;
    } catch (Refusal e) {
      throw e;
    } catch (RuntimeException | LinkageError e) {
      throw refusal(
          e instanceof IllegalArgumentException ? String.valueOf(e.getMessage()) : "it threw " + e);
    }
  }

  private void compare(short[] product, short[] expected) {
    int i = Arrays.mismatch(product, expected);
    if (i >= 0) {
      throw refusal(
          "coefficient %d of a product is %d, but the schoolbook's is %d"
              .formatted(i, product[i], expected[i]));
    }
  }

  private Refusal refusal(String fault) {
    return new Refusal(
        multiplier + " cannot be timed on " + workload.problem.name() + ": " + fault);
  }
}
