package org.ntrujca.kernel.index;

/**
 * Barrett reduction of signed 16-bit lanes modulo an odd q below 2^14, in 16-bit arithmetic and in
 * loops that C2 vectorises.
 *
 * <p>Let 2^k < q < 2^(k+1) and m = floor(2^(k+8) / q), at most 255. A lane z is 256u + v with u in
 * [-128, 127] and v in [0, 255], so 2^k·z/q lies strictly between um - 128 and um + m + 128. Hence
 * t = um + m + 127, which fits in 16 bits, is at least floor(2^k·z/q) and less than m + 255 above
 * it. The estimate t >> k is never below z div q, and above it by at most ceil((m + 255) / 2^k).
 */
final class Barrett {
  private final int q;
  private final int k;
  private final int m;
  private final int corrections;

  Barrett(int q) {
    this.q = q;
    this.k = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(q);
    this.m = (256 << k) / q;
    this.corrections = (m + 255 + (1 << k) - 1) >> k;
  }

  /** Reduces every lane to [0, q). The scratch array is as long, and is left holding t. */
  void reduce(short[] z, short[] t) {
    estimate(z, m, t);
    subtractMultiples(z, t, k, q);
    for (int i = 0; i < corrections; i++) {
      raiseNegatives(z, q);
    }
  }

  private static void estimate(short[] z, int m, short[] t) {
    int bias = m + 127;
    for (int i = 0; i < z.length; i++) {
      t[i] = (short) ((z[i] >> 8) * m + bias);
    }
  }

  private static void subtractMultiples(short[] z, short[] t, int k, int q) {
    for (int i = 0; i < z.length; i++) {
      z[i] = (short) (z[i] - (t[i] >> k) * q);
    }
  }

  private static void raiseNegatives(short[] z, int q) {
    for (int i = 0; i < z.length; i++) {
      z[i] = (short) (z[i] + ((z[i] >> 15) & q));
    }
  }
}
