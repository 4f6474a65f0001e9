package org.ntrujca.family.ntrukem;

import org.ntrujca.ring.Masks;
import org.ntrujca.scheme.Workspace;

/**
 * The variant of Hülsing, Rijneveld, Schanck and Schwabe. Weights are free, and a factor x - 1
 * makes g and m vanish at x = 1. That factor would enlarge f·m and r·g beyond q/2, were f and g not
 * drawn with neighbouring coefficients that tend to agree.
 */
record Hrss() implements Variant {
  @Override
  public int randomLength(int n) {
    return Sampler.iidLength(n);
  }

  @Override
  public short[] drawF(Sampler sampler) {
    return plus(sampler.iid());
  }

  @Override
  public short[] drawG(Sampler sampler) {
    return plus(sampler.iid());
  }

  @Override
  public short[] drawM(Sampler sampler) {
    return sampler.iid();
  }

  @Override
  public int areKeys(short[] f, short[] g) {
    return ~(neighboursDisagree(f) | neighboursDisagree(g));
  }

  @Override
  public int isMessage(short[] m) {
    return Masks.TRUE;
  }

  @Override
  public short[] spread(short[] g, Workspace work) {
    return work.element(timesXMinus1(g, work), work.ring().q());
  }

  @Override
  public short[] gather(short[] spread, Workspace work) {
    return overXMinus1(spread, 0, work);
  }

  /**
   * (x - 1)·t, for the ternary t with (x - 1)·t = m + k·Φ modulo 3. At x = 1 that says k = m(1).
   */
  @Override
  public short[] lift(short[] m, Workspace work) {
    short[] t = work.trits(overXMinus1(m, Phi.sumModulo3(m), work), work.ring().q());
    return timesXMinus1(t, work);
  }

  /** Takes a(x) to a(-x), up to sign, if that makes neighbours agree. */
  private static short[] plus(short[] a) {
    int sign = neighboursDisagree(a) | 1;
    for (int i = 0; i < a.length; i += 2) {
      a[i] = (short) (sign * a[i]);
    }
    return a;
  }

  private static int neighboursDisagree(short[] a) {
    int correlation = 0;
    for (int i = 1; i < a.length; i++) {
      correlation += a[i - 1] * a[i];
    }
    return Masks.less(correlation, 0);
  }

  /** For a ternary t. */
  private static short[] timesXMinus1(short[] t, Workspace work) {
    short[] product = work.zero();
    System.arraycopy(t, 0, product, 1, t.length - 1);
    for (int i = 0; i < t.length; i++) {
      product[i] = (short) (product[i] - t[i]);
    }
    return product;
  }

  /** The element (a + k·Φ)/(x - 1), as a power series. For trits and k < 3, no sum reaches q/2. */
  private static short[] overXMinus1(short[] a, int k, Workspace work) {
    int lowBits = work.ring().q() - 1;
    short[] quotient = work.zero();
    int sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum -= a[i] + k;
      quotient[i] = (short) (sum & lowBits);
    }
    return quotient;
  }
}
