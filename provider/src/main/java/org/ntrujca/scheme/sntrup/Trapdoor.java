package org.ntrujca.scheme.sntrup;

import java.security.spec.InvalidKeySpecException;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.params.SntrupSet;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.Weights;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.Precomputed;

/** What undoes the {@link OneWayFunction} of h = g/(3f): f, and v = 1/g in R/3. Thread-safe. */
final class Trapdoor {
  private final Ring ring;
  private final int w;
  private final short[] f;

  /** An element of R/3. */
  private final short[] v;

  private final Precomputed<short[]> timesF;
  private final Precomputed<short[]> timesV;

  /** Takes ownership of the small polynomials f and v, and turns v into an element modulo 3. */
  Trapdoor(SntrupSet set, short[] f, short[] v) {
    this.ring = set.ring();
    this.w = set.weight();
    this.f = f;
    this.v = v;
    this.timesF = new Precomputed<>(backend -> backend.kernel().arithmetic(ring).prepareTrits(f));
    this.timesV =
        new Precomputed<>(backend -> backend.kernel().arithmetic(ring.modulo(3)).prepareElement(v));
    for (int i = 0; i < v.length; i++) {
      v[i] = (short) (v[i] + (3 & (v[i] >> 15)));
    }
  }

  /**
   * Recovers r from the digits of c = Round(h·r), overwriting them. With the rounding error m, 3fc
   * = gr + 3fm, whose coefficients lie in [-u, u]; so modulo 3 it is gr, and v removes g.
   *
   * @param e is overwritten, and left for the caller to wipe
   * @param r receives a small polynomial, whatever the digits
   * @return a mask: true if r is short
   */
  int recover(short[] digits, Backend backend, short[] e, short[] r) {
    timesF.times(backend, toTriple(digits), e);
    divideByG(e, backend, r);
    return Masks.equal(Weights.count(r), w);
  }

  /** Refuses f and v unless key generation could have made them together with this h. */
  void requireMatch(OneWayFunction function, Backend backend) throws InvalidKeySpecException {
    if (Weights.count(f) != w) {
      throw new InvalidKeySpecException("The private key's f does not have weight " + w);
    }
    short[] g = ring.zero();
    function.multiply(f, backend, g);
    ring.addTriple(ring.zero(), g, g);
    int valid = isSmall(g);
    short[] one = ring.zero();
    divideByG(g, backend, one);
    valid &= Masks.equal(one[0], 1) & Masks.equal(Weights.count(one), 1);
    Wipe.all(g);
    Wipe.all(one);
    if (valid == 0) {
      throw new InvalidKeySpecException("The private key does not match its public key");
    }
  }

  void wipe() {
    timesF.wipe();
    timesV.wipe();
    Wipe.all(f);
    Wipe.all(v);
  }

  /** Centres an element of R/q and multiplies it by v in R/3, giving trits. Overwrites it. */
  private void divideByG(short[] element, Backend backend, short[] trits) {
    Conversions conversions = backend.kernel().conversions();
    conversions.centreModulo3(element, ring.q(), trits);
    timesV.times(backend, trits, element);
    conversions.centreModulo3(element, 3, trits);
  }

  /** Turns the digits of c into the element 3c, in loops that the JIT vectorises. */
  private short[] toTriple(short[] c) {
    int q = ring.q();
    int threeU = 3 * (q / 2);
    for (int i = 0; i < c.length; i++) {
      c[i] = (short) (9 * c[i] - threeU); // in (-2q, 2q)
    }
    for (int i = 0; i < c.length; i++) {
      c[i] = (short) (c[i] + ((2 * q) & (c[i] >> 15)) - q); // in [-q, q)
    }
    for (int i = 0; i < c.length; i++) {
      c[i] = (short) (c[i] + (q & (c[i] >> 15)));
    }
    return c;
  }

  private int isSmall(short[] element) {
    int small = Masks.TRUE;
    for (short coefficient : element) {
      int centred = ring.centre(coefficient);
      small &= Masks.less(centred * centred, 2);
    }
    return small;
  }
}
