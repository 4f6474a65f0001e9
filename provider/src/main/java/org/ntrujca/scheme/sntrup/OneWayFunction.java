package org.ntrujca.scheme.sntrup;

import org.ntrujca.kernel.Factor;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Ring;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.Precomputed;

/**
 * The map from a short r to Round(h·r), for a public h. Thread-safe.
 *
 * <p>The coefficients c of a <i>rounded</i> polynomial are the multiples of 3 in [-u, u]. It is
 * held as its digits (c + u)/3.
 */
final class OneWayFunction {
  /** (x · THIRD) >> 16 is x div 3 for all x below 2^15. */
  private static final int THIRD = (1 << 16) / 3 + 1;

  private final Ring ring;
  private final short[] h;
  private final Precomputed<short[]> timesH =
      new Precomputed<>() {
        @Override
        protected Factor<short[]> prepare(Backend backend) {
          return backend.kernel().arithmetic(ring).prepareElement(h);
        }
      };

  /** Takes ownership of the element h. */
  OneWayFunction(Ring ring, short[] h) {
    this.ring = ring;
    this.h = h;
  }

  /** How many values a digit of a rounded polynomial can take. */
  static int roundedRadix(Ring ring) {
    return (ring.q() + 2) / 3;
  }

  /** h times a small polynomial, as an element. */
  short[] multiply(short[] small, Backend backend) {
    short[] product = ring.zero();
    timesH.get(backend).times(small, product);
    return product;
  }

  /** The digits of Round(h·r). As 3 divides u, rounding commutes with adding u. */
  short[] apply(short[] r, Backend backend) {
    int q = ring.q();
    int u = q / 2;
    short[] c = multiply(r, backend);
    for (int i = 0; i < c.length; i++) {
      int centredPlusU = c[i] + u - (q & Masks.less(u, c[i]));
      c[i] = (short) (((centredPlusU + 1) * THIRD) >> 16);
    }
    return c;
  }
}
