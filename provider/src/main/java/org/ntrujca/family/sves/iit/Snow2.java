package org.ntrujca.family.sves.iit;

import static java.lang.Integer.rotateRight;

import java.nio.ByteBuffer;
import org.ntrujca.ring.Wipe;

/**
 * The stream cipher SNOW 2.0 (Ekdahl and Johansson, 2002), which neither the JDK nor Bouncy Castle
 * has: a shift register of sixteen words, filtered by a machine with two more.
 *
 * <p>Its designers look up products and the S-box in tables. Here they are computed, in constant
 * time, on the four bytes of a word at once.
 */
final class Snow2 {
  static final int IV_WORDS = 4;

  private static final int CELLS = 16;
  private static final int SETUP_STEPS = 32;

  /** x^8 + x^7 + x^5 + x^3 + 1, with the root β. */
  private static final int SNOW_FIELD = 0x1a9;

  /** x^8 + x^4 + x^3 + x + 1. */
  private static final int AES_FIELD = 0x11b;

  /** x^8 + 1, modulo which a product with x rotates a byte. */
  private static final int ROTATION = 0x101;

  /** Times a byte, this is a word of four such bytes. */
  private static final int EACH_BYTE = 0x01010101;

  /**
   * α^4 = β^23·α^3 + β^245·α^2 + β^48·α + β^239: what a byte that leaves a word is multiplied by.
   */
  private static final int ALPHA_TO_THE_4 = powersOfBeta(23, 245, 48, 239);

  private static final int INVERSE_OF_ALPHA = powersOfBeta(16, 39, 6, 64);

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
    return (w << 8) ^ product((w >>> 24) * EACH_BYTE, ALPHA_TO_THE_4, SNOW_FIELD);
  }

  private static int overAlpha(int w) {
    return (w >>> 8) ^ product((w & 0xff) * EACH_BYTE, INVERSE_OF_ALPHA, SNOW_FIELD);
  }

  /** SubBytes and MixColumns of AES, on a column whose first byte is the word's lowest. */
  private static int aesRound(int w) {
    int a = substitute(w);
    int next = rotateRight(a, 8);
    return timesX(a ^ next, AES_FIELD) ^ next ^ rotateRight(a, 16) ^ rotateRight(a, 24);
  }

  /** The S-box of AES: each byte's inverse, under an affine map (FIPS 197, section 5.1.1). */
  private static int substitute(int w) {
    int rotated = invert(w);
    int sum = rotated ^ (0x63 * EACH_BYTE);
    for (int i = 0; i < 4; i++) {
      rotated = timesX(rotated, ROTATION);
      sum ^= rotated;
    }
    return sum;
  }

  /** y^254 for each byte y: its inverse in the field of AES, or 0 for 0. */
  private static int invert(int w) {
    int power = w;
    for (int i = 0; i < 6; i++) {
      power = product(product(power, power, AES_FIELD), w, AES_FIELD); // y^3, y^7, ..., y^127
    }
    return product(power, power, AES_FIELD);
  }

  /** The word of the bytes β^exponent, high byte first. */
  private static int powersOfBeta(int... exponents) {
    int word = 0;
    for (int exponent : exponents) {
      int power = 1;
      for (int i = 0; i < exponent; i++) {
        power = timesX(power, SNOW_FIELD);
      }
      word = word << 8 | power;
    }
    return word;
  }

  /** Multiplies each byte of a by the same byte of b. */
  private static int product(int a, int b, int field) {
    int sum = 0;
    for (int bit = 7; bit >= 0; bit--) {
      sum = timesX(sum, field) ^ (a & ((b >>> bit & EACH_BYTE) * 0xff));
    }
    return sum;
  }

  /** Multiplies each byte by x, modulo a polynomial of degree 8. */
  private static int timesX(int w, int modulus) {
    return (w << 1 & ~EACH_BYTE) ^ ((w >>> 7 & EACH_BYTE) * (modulus & 0xff));
  }
}
