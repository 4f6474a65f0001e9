package org.ntrujca.jmh.kernel;

import java.util.Random;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.jmh.Uniform;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.params.EessSet;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.sves.KeySampler;

/** A kernel, an EESS #1 set, and a repeatable supply of random operands for them. */
final class Inputs {
  /** The paper's set, whose F and r have 247 coefficients of each sign. */
  static final String FLAT = "ntru743-flat";

  final EessSet set;
  final Kernel kernel;
  final Arithmetic arithmetic;
  final KeySampler sampler;

  private final Random random = new Random(743);

  Inputs(String kernelName, String setName) {
    set =
        EessSet.ALL.stream()
            .filter(each -> each.name().equalsIgnoreCase(setName))
            .findFirst()
            .orElseThrow(() -> new IllegalArgumentException("Not a set of EESS #1: " + setName));
    Backend backend = MultiplierChoice.named(kernelName).forSet(set);
    if (!backend.isConstantTime()) {
      throw new IllegalArgumentException("The kernels are avx2 and java, not " + kernelName);
    }
    kernel = backend.kernel();
    arithmetic = kernel.arithmetic(set.ring());
    sampler = new KeySampler(set, kernel.conversions(), random::nextBytes);
  }

  short[] element() {
    return Uniform.element(set.ring(), random);
  }

  /** Of the weights of F and r. */
  SparsePolynomial sparse() {
    return sampler.draw(set.weights());
  }

  /** The same as an element. */
  short[] expanded() {
    short[] element = set.ring().zero();
    arithmetic.expand(sparse(), element);
    return element;
  }
}
