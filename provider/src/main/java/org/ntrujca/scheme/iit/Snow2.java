package org.ntrujca.scheme.iit;

import static java.lang.Integer.rotateLeft;

import java.nio.ByteBuffer;
import org.ntrujca.ring.Wipe;

/**
 * The stream cipher SNOW 2.0 (Ekdahl and Johansson, 2002), which neither the JDK nor Bouncy Castle
 * has: a shift register of sixteen words, filtered by a machine with two more.
 *
 * <p><b>Not constant time.</b> As in its designers' description, secret bytes index its tables.
 */
final class Snow2 {
  static final int IV_WORDS = 4;

  private static final int CELLS = 16;
  private static final int SETUP_STEPS = 32;

  /** x^8 + x^7 + x^5 + x^3 + 1, with the root β. */
  private static final int SNOW_FIELD = 0x1a9;

  /** x^8 + x^4 + x^3 + x + 1. */
  private static final int AES_FIELD = 0x11b;

  /** α^4 = β^23·α^3 + β^245·α^2 + β^48·α + β^239: what a byte that leaves a word adds to it. */
  private static final int[] TIMES_ALPHA = multiplesOf(23, 245, 48, 239);

  private static final int[] OVER_ALPHA = multiplesOf(16, 39, 6, 64);

  /** The AES S-box and MixColumns, for a word's lowest byte. The other bytes' are rotations. */
  private static final int[] ROUND = aesRoundTable();

  /** A ring: the specification's s[i] is at {@code oldest + i}. */
  private final int[] cells = new int[CELLS];

  private int oldest;
  private int r1;
  private int r2;

  /** Takes a key of 16 or 32 bytes, and the words IV0 to IV3. */
  void start(byte[] key, int[] iv) {
    int words = key.length / Integer.BYTES;
    ByteBuffer keyWords = ByteBuffer.wrap(key);
    for (int i = CELLS - 1; i >= 0; i--) {
      cells[i] = keyWords.hasRemaining() ? keyWords.getInt() : ~cells[i + words];
    }
    cells[15] ^= iv[0];
    cells[12] ^= iv[1];
    cells[10] ^= iv[2];
    cells[9] ^= iv[3];
    oldest = 0;
    r1 = 0;
    r2 = 0;
    for (int i = 0; i < SETUP_STEPS; i++) {
      step(filter());
    }
  }

  int next() {
    step(0);
    return filter() ^ s(0);
  }

  void wipe() {
    Wipe.all(cells);
    r1 = 0;
    r2 = 0;
  }

  private int filter() {
    return (s(15) + r1) ^ r2;
  }

  private void step(int injected) {
    int newest = timesAlpha(s(0)) ^ s(2) ^ overAlpha(s(11)) ^ injected;
    int sum = s(5) + r2;
    r2 = aesRound(r1);
    r1 = sum;
    cells[oldest] = newest;
    oldest = (oldest + 1) & (CELLS - 1);
  }

  private int s(int i) {
    return cells[(oldest + i) & (CELLS - 1)];
  }

  private static int timesAlpha(int w) {
    return (w << 8) ^ TIMES_ALPHA[w >>> 24];
  }

  private static int overAlpha(int w) {
    return (w >>> 8) ^ OVER_ALPHA[w & 0xff];
  }

  private static int aesRound(int w) {
    return ROUND[w & 0xff]
        ^ rotateLeft(ROUND[(w >>> 8) & 0xff], 8)
        ^ rotateLeft(ROUND[(w >>> 16) & 0xff], 16)
        ^ rotateLeft(ROUND[w >>> 24], 24);
  }

  /** For each byte y, the word of the bytes y·β^exponent, high byte first. */
  private static int[] multiplesOf(int... exponents) {
    int[] table = new int[256];
    for (int exponent : exponents) {
      int factor = power(2, exponent, SNOW_FIELD);
      for (int y = 0; y < table.length; y++) {
        table[y] = table[y] << 8 | product(y, factor, SNOW_FIELD);
      }
    }
    return table;
  }

  private static int[] aesRoundTable() {
    int[] table = new int[256];
    for (int y = 0; y < table.length; y++) {
      int inverse = power(y, 254, AES_FIELD);
      int spread = inverse ^ (inverse << 1) ^ (inverse << 2) ^ (inverse << 3) ^ (inverse << 4);
      int a = (spread ^ (spread >> 8) ^ 0x63) & 0xff;
      table[y] = product(3, a, AES_FIELD) << 24 | a << 16 | a << 8 | product(2, a, AES_FIELD);
    }
    return table;
  }

  private static int power(int base, int exponent, int field) {
    if (exponent == 0) {
      return 1;
    }
    int even = power(product(base, base, field), exponent / 2, field);
    return exponent % 2 == 0 ? even : product(even, base, field);
  }

  private static int product(int a, int b, int field) {
    int sum = 0;
    for (int bit = 7; bit >= 0; bit--) {
      sum = (sum << 1) ^ ((sum >> 7) * field) ^ (((b >> bit) & 1) * a);
    }
    return sum;
  }
}
