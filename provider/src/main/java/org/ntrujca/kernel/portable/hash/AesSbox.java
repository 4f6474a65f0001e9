package org.ntrujca.kernel.portable.hash;

/**
 * The S-box of AES without a table, on 64 bytes at once: an inverse in GF(256), then an affine map.
 *
 * <p>The inverse is found in a tower of fields. GF(16) is GF(2)[z]/(z^4 + z + 1), and GF(256) is
 * GF(16)[y]/(y^2 + y + λ) for λ = z^3 + z^2 + z. The x of AES is then (z + 1)·y + z^3 + 1, and
 *
 * <pre>
 * 1/(h·y + l) = (h·y + h + l) / (λ·h^2 + (h + l)·l)
 * </pre>
 */
final class AesSbox {
  /** An element of GF(16) is four words, one for each power of z. */
  private static final int NIBBLE = 4;

  private AesSbox() {}

  /**
   * A byte is eight words from an offset on, the lowest bit first. The JIT keeps the small arrays
   * in registers, as it could not keep borrowed ones.
   */
  static void apply(long[] in, int from, long[] out, int to) {
    long[] high = new long[NIBBLE];
    long[] low = new long[NIBBLE];
    long[] sum = new long[NIBBLE];
    long[] norm = new long[NIBBLE];
    enterTower(in, from, high, low);
    set(sum, high[0] ^ low[0], high[1] ^ low[1], high[2] ^ low[2], high[3] ^ low[3]);
    multiply(sum, low, norm);
    addLambdaTimesSquare(high, norm);
    invert(norm);
    multiply(high, norm, high);
    multiply(sum, norm, low);
    leaveTower(high, low, out, to);
    wipe(high);
    wipe(low);
    wipe(sum);
    wipe(norm);
  }

  private static void enterTower(long[] x, int at, long[] high, long[] low) {
    long x1 = x[at + 1];
    long x4 = x[at + 4];
    long x6 = x[at + 6];
    long x23 = x[at + 2] ^ x[at + 3];
    long x27 = x[at + 2] ^ x[at + 7];
    long x57 = x[at + 5] ^ x[at + 7];
    set(high, x1 ^ x23 ^ x57, x1 ^ x4 ^ x[at + 5] ^ x6, x23, x57);
    set(low, x[at] ^ x1 ^ x6, x23 ^ x6 ^ x[at + 7], x27 ^ x4, x1 ^ x27 ^ x6);
  }

  /** And applies the affine map, whose constant is the four negations. */
  private static void leaveTower(long[] high, long[] low, long[] x, int at) {
    long l0 = low[0];
    long l2 = low[2];
    long l3 = low[3];
    long h0 = high[0];
    long h1 = high[1];
    long h2 = high[2];
    long h3 = high[3];
    long l01 = l0 ^ low[1];
    long l12h3 = low[1] ^ l2 ^ h3;
    x[at] = ~(l01 ^ h1 ^ h2);
    x[at + 1] = ~(l0 ^ h3);
    x[at + 2] = l01 ^ l2 ^ h0 ^ h1;
    x[at + 3] = l01;
    x[at + 4] = l0 ^ l2 ^ l3 ^ h0 ^ h3;
    x[at + 5] = ~(l12h3 ^ l3);
    x[at + 6] = ~(h0 ^ h1 ^ h3);
    x[at + 7] = l12h3;
  }

  /** The product may replace an operand. */
  private static void multiply(long[] a, long[] b, long[] product) {
    long a03 = a[0] ^ a[3];
    long a23 = a[2] ^ a[3];
    long a12 = a[1] ^ a[2];
    set(
        product,
        (a[0] & b[0]) ^ (a[3] & b[1]) ^ (a[2] & b[2]) ^ (a[1] & b[3]),
        (a[1] & b[0]) ^ (a03 & b[1]) ^ (a23 & b[2]) ^ (a12 & b[3]),
        (a[2] & b[0]) ^ (a[1] & b[1]) ^ (a03 & b[2]) ^ (a23 & b[3]),
        (a[3] & b[0]) ^ (a[2] & b[1]) ^ (a[1] & b[2]) ^ (a03 & b[3]));
  }

  private static void addLambdaTimesSquare(long[] a, long[] to) {
    long a01 = a[0] ^ a[1];
    set(to, to[0] ^ a[1] ^ a[2], to[1] ^ a[0], to[2] ^ a01 ^ a[3], to[3] ^ a01);
  }

  /** The four bits of a^14, each as a polynomial in those of a. */
  private static void invert(long[] a) {
    long a0 = a[0];
    long a1 = a[1];
    long a2 = a[2];
    long a3 = a[3];
    long shared = a1 ^ a2 ^ a3 ^ (a1 & a2 & a3);
    set(
        a,
        shared ^ a0 ^ (a2 & (a0 | a1)),
        a3 ^ (a2 & (a0 ^ a1)) ^ (a1 & (a0 | a3)),
        a2 ^ a3 ^ (a0 & (a1 ^ (a2 | a3))),
        shared ^ (a3 & (a0 ^ a1 ^ a2)));
  }

  private static void wipe(long[] a) {
    set(a, 0, 0, 0, 0);
  }

  private static void set(long[] a, long a0, long a1, long a2, long a3) {
    a[0] = a0;
    a[1] = a1;
    a[2] = a2;
    a[3] = a3;
  }
}
