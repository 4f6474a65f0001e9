package org.ntrujca.ring;

/** Remainders modulo a number up to 2^14, without division. */
public final class Modulus {
  private final int q;

  /** 2^64 / q, or up to 2 more. */
  private final long reciprocal;

  /** A multiple of q between 2^45 and 2^46. */
  private final long offset;

  public Modulus(int q) {
    this.q = q;
    this.reciprocal = 2 * (Long.MAX_VALUE / q + 1);
    this.offset = (long) q << (Long.numberOfLeadingZeros(q) - 18);
  }

  /**
   * The remainder in [0, q) of x, for |x| <= 2^45. The wrapping product is the fractional part of
   * x/q in units of 2^-64, too high by less than 2^48. Rounding up its top half adds at most 2^32,
   * so times q it exceeds the remainder by less than 1/2.
   */
  public short reduce(long x) {
    long fraction = (x + offset) * reciprocal;
    return (short) ((((fraction >>> 32) + 1) * q) >>> 32);
  }
}
