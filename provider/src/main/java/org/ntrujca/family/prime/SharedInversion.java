package org.ntrujca.family.prime;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.scheme.Workspace;

/** Montgomery's trick: many inverses for the price of one, and three products each. */
final class SharedInversion {
  private final List<short[]> a;
  private final Arithmetic arithmetic;
  private final Workspace work;

  /** Entry i is a[0]···a[i]. */
  private final List<short[]> products = new ArrayList<>();

  private SharedInversion(List<short[]> smalls, int modulus, Workspace work) {
    this.a = smalls;
    this.arithmetic = work.kernel().arithmetic(work.ring().modulo(modulus));
    this.work = work;
    products.add(work.element(a.get(0), modulus));
    for (int i = 1; i < a.size(); i++) {
      products.add(work.zero());
      arithmetic.multiplyByTrits(a.get(i), products.get(i - 1), products.get(i));
    }
  }

  /** 1/g in R/3 for each small g, or null if any has no inverse. */
  static @Nullable List<short[]> modulo3(List<short[]> g, Workspace work) {
    SharedInversion shared = new SharedInversion(g, 3, work);
    short[] inverse = work.inverse(shared.whole(), 3);
    return inverse == null ? null : shared.takeApart(inverse);
  }

  /** 1/(3f) in R/q for each short f. That is a field, so the inversion cannot fail. */
  static List<short[]> ofTriples(List<short[]> f, Workspace work) {
    SharedInversion shared = new SharedInversion(f, work.ring().q(), work);
    short[] inverse = work.zero();
    shared.arithmetic.invert(work.plusTriple(work.zero(), shared.whole()), inverse);
    return shared.takeApart(inverse);
  }

  private short[] whole() {
    return products.get(a.size() - 1);
  }

  /** From c over the whole product to c over each factor, the last first. */
  private List<short[]> takeApart(short[] overWhole) {
    List<short[]> quotients = new ArrayList<>();
    short[] overProduct = overWhole;
    for (int i = a.size() - 1; i > 0; i--) {
      short[] overRest = work.zero();
      quotients.add(0, work.zero());
      arithmetic.multiply(overProduct, products.get(i - 1), quotients.get(0));
      arithmetic.multiplyByTrits(a.get(i), overProduct, overRest);
      overProduct = overRest;
    }
    quotients.add(0, overProduct);
    return quotients;
  }
}
