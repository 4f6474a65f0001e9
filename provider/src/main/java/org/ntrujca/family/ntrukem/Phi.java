package org.ntrujca.family.ntrukem;

import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Modulus;
import org.ntrujca.scheme.Workspace;

/**
 * Arithmetic modulo Φ, on kernels that work modulo x^n - 1. Adding k·Φ adds k to each coefficient.
 * That changes nothing modulo Φ, but moves the value at x = 1 by k·n.
 */
final class Phi {
  private static final Modulus THREE = new Modulus(3);

  private Phi() {}

  /** The value at x = 1. */
  static int sum(short[] a) {
    int sum = 0;
    for (short coefficient : a) {
      sum += coefficient;
    }
    return sum;
  }

  /** 0, 1 or 2. */
  static int sumModulo3(short[] a) {
    return THREE.reduce(sum(a));
  }

  /** The element a + k·Φ. */
  static short[] plusMultiple(short[] a, int k, Workspace work) {
    int lowBits = work.ring().q() - 1;
    short[] sum = work.zero();
    for (int i = 0; i < sum.length; i++) {
      sum[i] = (short) ((a[i] + k) & lowBits);
    }
    return sum;
  }

  /** The element that is a modulo Φ, and whose last coefficient is 0. */
  static short[] fold(short[] a, Workspace work) {
    return plusMultiple(a, -a[a.length - 1], work);
  }

  /** The ternary polynomial that is a modulo 3 and Φ, for coefficients below 3 in size. */
  static short[] fold3(short[] a, Workspace work) {
    return work.trits(fold(a, work), work.ring().q());
  }

  /** Gives trits for any element, but fails a check unless the element is ternary. */
  static short[] ternary(short[] element, Workspace work) {
    int q = work.ring().q();
    short[] trits = work.trits(element, q);
    work.require(work.conversions().equal(work.element(trits, q), element));
    work.require(Masks.isZero(element[element.length - 1]));
    return trits;
  }

  /** The ternary 1/f modulo 3 and Φ, for f other than 0. It inverts the f + k·Φ that is 1 at 1. */
  static short[] inverseModulo3(short[] f, Workspace work) {
    short[] unit = work.trits(plusMultiple(f, sumModulo3(f) - 1, work), work.ring().q());
    short[] inverse = work.zero();
    work.kernel().arithmetic(work.ring().modulo(3)).invert(work.element(unit, 3), inverse);
    return fold3(inverse, work);
  }

  /**
   * Some 1/a modulo q and Φ, if a is not 0 modulo 2 and Φ. It inverts an a + k·Φ that is odd at 1.
   */
  static short[] inverse(short[] a, Workspace work) {
    short[] inverse = work.zero();
    work.kernel().arithmetic(work.ring()).invert(plusMultiple(a, ~sum(a) & 1, work), inverse);
    return inverse;
  }
}
