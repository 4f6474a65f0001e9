package org.ntrujca.scheme.sntrup;

import java.util.function.Supplier;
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
  /** 3 · 43691 = 1 (mod 2^16), so this divides a multiple of 3 exactly. */
  private static final short INVERSE_OF_3 = (short) 43691;

  private final Ring ring;
  private final Precomputed<short[]> timesH;

  /** Asks for the element h whenever it needs it, so that a key need hold only its raw form. */
  OneWayFunction(Ring ring, Supplier<short[]> h) {
    this.ring = ring;
    this.timesH =
        new Precomputed<>(backend -> backend.kernel().arithmetic(ring).prepareElement(h.get()));
  }

  /** How many values a digit of a rounded polynomial can take. */
  static int roundedRadix(Ring ring) {
    return (ring.q() + 2) / 3;
  }

  /** Writes h times a small polynomial, as an element. */
  void multiply(short[] small, Backend backend, short[] product) {
    timesH.get(backend).times(small, product);
  }

  /**
   * Writes the digits of Round(h·r) to c: each centred coefficient, less its centred residue modulo
   * 3. Overwrites r. The JIT vectorises these loops only while they stay in 16 bits and shift
   * straight after a load.
   */
  void apply(short[] r, Backend backend, short[] c) {
    int q = ring.q();
    int u = q / 2;
    multiply(r, backend, c);
    short[] residues = r;
    backend.kernel().conversions().centreModulo3(c, q, residues);
    for (int i = 0; i < c.length; i++) {
      c[i] = (short) (c[i] - (u + 1));
    }
    for (int i = 0; i < c.length; i++) {
      c[i] = (short) (c[i] + (q & (c[i] >> 15))); // the centred coefficient, plus u
    }
    for (int i = 0; i < c.length; i++) {
      c[i] = (short) ((c[i] - residues[i]) * INVERSE_OF_3);
    }
  }
}
