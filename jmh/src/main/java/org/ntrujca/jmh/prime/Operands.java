package org.ntrujca.jmh.prime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.ntrujca.jmh.Uniform;
import org.ntrujca.params.IitSet;
import org.ntrujca.params.ParameterSets;
import org.ntrujca.ring.SparsePolynomial;

/** Uniform operands of an IIT set, the same in every run. */
final class Operands {
  final IitSet set;
  private final Random random = new Random(2018);

  Operands(String name) {
    if (!(ParameterSets.find(name).orElse(null) instanceof IitSet found)) {
      throw new IllegalArgumentException("Not an IIT set: " + name);
    }
    set = found;
  }

  short[] element() {
    return Uniform.element(set.ring(), random);
  }

  SparsePolynomial blinding() {
    List<Integer> positions = new ArrayList<>(IntStream.range(0, set.ring().n()).boxed().toList());
    Collections.shuffle(positions, random);
    SparsePolynomial r = new SparsePolynomial(set.weights());
    for (int i = 0; i < r.terms().length; i++) {
      int sign = random.nextBoolean() ? SparsePolynomial.NEGATIVE : 0;
      r.terms()[i] = (short) (positions.get(i) | sign);
    }
    return r;
  }
}
