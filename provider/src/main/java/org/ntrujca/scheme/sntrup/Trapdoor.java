package org.ntrujca.scheme.sntrup;

import java.security.spec.InvalidKeySpecException;
import org.ntrujca.kernel.Factor;
import org.ntrujca.params.SntrupSet;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Ring;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.Precomputed;

/** What undoes the {@link OneWayFunction} of h = g/(3f): f, and v = 1/g in R/3. Thread-safe. */
final class Trapdoor {
  private final Ring ring;
  private final int w;
  private final SmallFactor f;
  private final SmallFactor v;

  /** Takes ownership of the small polynomials f and v. */
  Trapdoor(SntrupSet set, short[] f, short[] v) {
    this.ring = set.ring();
    this.w = set.weight();
    this.f = new SmallFactor(ring, f);
    this.v = new SmallFactor(ring.modulo(3), v);
  }

  /**
   * Recovers r from the digits of c = Round(h·r), overwriting them. With the rounding error m, 3fc
   * = gr + 3fm, whose coefficients lie in [-u, u]; so modulo 3 it is gr, and v removes g.
   *
   * @param r receives a small polynomial, whatever the digits
   * @return a mask: true if r is short
   */
  int recover(short[] digits, Backend backend, short[] r) {
    short[] c = digits;
    int q = ring.q();
    for (int i = 0; i < c.length; i++) {
      int centred = 3 * digits[i] - q / 2;
      c[i] = (short) (centred + (q & (centred >> 31)));
    }
    short[] e = ring.zero();
    f.get(backend).times(c, e);
    tripleModulo3(e);
    v.get(backend).times(e, r);
    Secrets.wipe(e);
    return Masks.equal(centreAndWeigh(r), w);
  }

  /** Refuses f and v unless key generation could have made them together with this h. */
  void requireMatch(OneWayFunction function, Backend backend) throws InvalidKeySpecException {
    if (weight(f.trits) != w) {
      throw new InvalidKeySpecException("The private key's f does not have weight " + w);
    }
    short[] g = function.multiply(f.trits, backend);
    short[] gv = ring.zero();
    int valid = isSmallWhenTripled(g);
    tripleModulo3(g);
    v.get(backend).times(g, gv);
    valid &= Masks.equal(gv[0], 1) & Masks.equal(centreAndWeigh(gv), 1);
    Secrets.wipe(g, gv);
    if (valid == 0) {
      throw new InvalidKeySpecException("The private key does not match its public key");
    }
  }

  void wipe() {
    f.wipe();
    v.wipe();
    Secrets.wipe(f.trits, v.trits);
  }

  /**
   * Turns an element a of R/q into the element of R/3 that 3a gives once centred. A centred
   * coefficient is 3a - kq, with k the integer nearest 3a/q. That is -k modulo 3, since q is 1.
   */
  private void tripleModulo3(short[] a) {
    // The nearest integer to 3a/q, for a in [0, q), is at least 1/(2q) > 2^-15 from a tie. The
    // truncated reciprocal errs by less than q/2^29 < 2^-15.
    int threeOverQ = (3 << 29) / ring.q();
    for (int i = 0; i < a.length; i++) {
      int k = (a[i] * threeOverQ + (1 << 28)) >> 29;
      a[i] = (short) ((3 - k) & (-k >> 31));
    }
  }

  private int isSmallWhenTripled(short[] a) {
    int small = Masks.TRUE;
    for (short coefficient : a) {
      int triple = ring.centre(ring.normalise(ring.normalise(2 * coefficient) + coefficient));
      small &= Masks.less(triple * triple, 2);
    }
    return small;
  }

  /** Turns an element of R/3 into trits, and returns their weight. */
  private static int centreAndWeigh(short[] a) {
    int weight = 0;
    for (int i = 0; i < a.length; i++) {
      int trit = (a[i] & 1) - (a[i] >> 1);
      a[i] = (short) trit;
      weight += trit & 1;
    }
    return weight;
  }

  private static int weight(short[] trits) {
    int weight = 0;
    for (short trit : trits) {
      weight += trit & 1;
    }
    return weight;
  }

  private static final class SmallFactor extends Precomputed<short[]> {
    private final Ring ring;
    private final short[] trits;

    SmallFactor(Ring ring, short[] trits) {
      this.ring = ring;
      this.trits = trits;
    }

    @Override
    protected Factor<short[]> prepare(Backend backend) {
      return backend.kernel().arithmetic(ring).prepareTrits(trits);
    }
  }
}
