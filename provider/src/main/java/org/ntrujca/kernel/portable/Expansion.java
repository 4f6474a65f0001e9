package org.ntrujca.kernel.portable;

import org.ntrujca.ring.Masks;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/**
 * Turns the terms of P1·P2 + P3 into coefficients, with no secret address.
 *
 * <p>Trits are held as a <i>bitmap</i>: for each 64 of them, a word that marks those that are not
 * zero and then a word that marks the negative ones. P2 is rotated once for each term of P1, and
 * the rotations are added to P3 in bit-sliced counters.
 */
final class Expansion {
  /** The counters have six bits, and P3 and each rotation add up to 2. */
  static final int MAX_ROTATIONS = 30;

  private static final long LOW_BIT_OF_EACH_BYTE = 0x0101010101010101L;

  // Which of the scratch's arrays of longs serves for what. DOUBLED takes four of them.
  private static final int ROWS = 0;
  private static final int WINDOW = 1;
  private static final int HOMES = 2;
  private static final int BITS = 3;
  private static final int SIGNS = 4;
  private static final int DOUBLED = 5;

  private final int n;
  private final int words;

  /** The greatest power of 4 in n / 64: the longest stride, in words, of a rotation. */
  private final int topStride;

  Expansion(int n) {
    this.n = n;
    this.words = (n + 63) / 64;
    int stride = 1;
    while (4 * stride <= n / 64) {
      stride *= 4;
    }
    this.topStride = stride;
  }

  /** Returns the signed coefficients, unreduced, at the start of the scratch's operand. */
  short[] expand(SparsePolynomial sparse, Scratch scratch) {
    Weights weights = sparse.weights();
    short[] terms = sparse.terms();
    int rotations = weights.first();
    int third = rotations + weights.second();
    long[] rows = scratch.longs(ROWS, 2 * words * (rotations + 1));
    if (weights.isProductForm()) {
      long[] doubled = scratch.longs(DOUBLED, 2 * Math.max(2 * words + 1, words + 4 * topStride));
      draw(terms, rotations, third, doubled, scratch);
      repeat(doubled);
      long[][] advanced = advancedCopies(doubled, scratch);
      long[] window = scratch.longs(WINDOW, 2 * (words + topStride));
      for (int t = 0; t < rotations; t++) {
        rotate(advanced, terms[t], window, rows, 2 * words * (t + 1));
      }
    }
    draw(terms, third, terms.length, rows, scratch);
    short[] coefficients = scratch.operand(64 * words);
    for (int word = 0; word < words; word++) {
      addRows(rows, rotations + 1, word, coefficients);
    }
    return coefficients;
  }

  /** Writes the bitmap of some terms. Each term is offered to every word. */
  private void draw(short[] terms, int from, int to, long[] bitmap, Scratch scratch) {
    int count = to - from;
    long[] homes = scratch.longs(HOMES, count);
    long[] bits = scratch.longs(BITS, count);
    long[] signs = scratch.longs(SIGNS, count);
    for (int t = 0; t < count; t++) {
      int position = SparsePolynomial.position(terms[from + t]);
      homes[t] = Long.MIN_VALUE >>> (position >> 6);
      bits[t] = 1L << position;
      signs[t] = bits[t] & SparsePolynomial.isNegative(terms[from + t]);
    }
    for (int word = 0; word < words; word++) {
      long nonZero = 0;
      long negative = 0;
      for (int t = 0; t < count; t++) {
        long here = homes[t] << word >> 63;
        nonZero |= bits[t] & here;
        negative |= signs[t] & here;
      }
      bitmap[2 * word] = nonZero;
      bitmap[2 * word + 1] = negative;
    }
  }

  /** Appends a copy of the n trits, so that every rotation is a window. */
  private void repeat(long[] bitmap) {
    int offset = 2 * (n / 64);
    for (int i = 2 * words - 1; i >= 0; i--) {
      long word = bitmap[i];
      bitmap[i + offset + 2] |= word >>> 1 >>> (63 - n % 64);
      bitmap[i + offset] |= word << (n % 64);
    }
  }

  /** The bitmap from 0, 1, 2 and 3 top strides on. C2 vectorises only a choice at one index. */
  private long[][] advancedCopies(long[] bitmap, Scratch scratch) {
    int length = 2 * (words + topStride);
    long[][] copies = new long[4][];
    copies[0] = bitmap;
    for (int digit = 1; digit < copies.length; digit++) {
      copies[digit] = scratch.longs(DOUBLED + digit, length);
      System.arraycopy(bitmap, 2 * digit * topStride, copies[digit], 0, length);
    }
    return copies;
  }

  /**
   * Writes the term times P2: the window of the doubled bitmap that starts at n - position. Each
   * digit of the word's number, in base 4, makes one choice, and a shift does the rest.
   */
  private void rotate(long[][] advanced, short term, long[] window, long[] rows, int row) {
    int start = n - SparsePolynomial.position(term);
    choose(advanced, digit(start, topStride), window, 2 * (words + topStride));
    for (int stride = topStride >> 2; stride > 0; stride >>= 2) {
      advance(window, digit(start, stride), 2 * stride, 2 * (words + stride));
    }
    long sign = SparsePolynomial.isNegative(term);
    long kept = -1L >>> start;
    long nonZero = Long.rotateRight(window[0], start);
    long negative = Long.rotateRight(window[1], start);
    for (int i = 0; i < 2 * words; i += 2) {
      long nextNonZero = Long.rotateRight(window[i + 2], start);
      long nextNegative = Long.rotateRight(window[i + 3], start);
      rows[row + i] = nextNonZero ^ ((nextNonZero ^ nonZero) & kept);
      rows[row + i + 1] = nextNegative ^ ((nextNegative ^ negative) & kept) ^ sign;
      nonZero = nextNonZero;
      negative = nextNegative;
    }
  }

  private static int digit(int start, int stride) {
    return (start >> (6 + Integer.numberOfTrailingZeros(stride))) & 3;
  }

  /** window[i] = options[digit][i], for a secret digit below 4. */
  private static void choose(long[][] options, int digit, long[] window, int length) {
    long[] a = options[0];
    long[] b = options[1];
    long[] c = options[2];
    long[] d = options[3];
    long is0 = Masks.equal(digit, 0);
    long is1 = Masks.equal(digit, 1);
    long is2 = Masks.equal(digit, 2);
    long is3 = Masks.equal(digit, 3);
    for (int i = 0; i < length; i++) {
      window[i] = (a[i] & is0) | (b[i] & is1) | (c[i] & is2) | (d[i] & is3);
    }
  }

  /** window[i] = window[i + digit·stride], for a secret digit below 4. */
  private static void advance(long[] window, int digit, int stride, int length) {
    long is0 = Masks.equal(digit, 0);
    long is1 = Masks.equal(digit, 1);
    long is2 = Masks.equal(digit, 2);
    long is3 = Masks.equal(digit, 3);
    for (int i = 0; i < length; i++) {
      window[i] =
          (window[i] & is0)
              | (window[i + stride] & is1)
              | (window[i + 2 * stride] & is2)
              | (window[i + 3 * stride] & is3);
    }
  }

  /** Adds up one word of each row, counting a trit t as t + 1. The sign of a zero is ignored. */
  private void addRows(long[] rows, int count, int word, short[] coefficients) {
    long sum0 = 0;
    long sum1 = 0;
    long sum2 = 0;
    long sum3 = 0;
    long sum4 = 0;
    long sum5 = 0;
    for (int row = 0; row < count; row++) {
      int at = 2 * (row * words + word);
      long zero = ~rows[at];
      long carry1 = (sum0 & zero) | ~(zero | rows[at + 1]);
      long carry2 = sum1 & carry1;
      long carry3 = sum2 & carry2;
      long carry4 = sum3 & carry3;
      sum5 ^= sum4 & carry4;
      sum4 ^= carry4;
      sum3 ^= carry3;
      sum2 ^= carry2;
      sum1 ^= carry1;
      sum0 ^= zero;
    }
    for (int bit = 0; bit < 8; bit++) {
      long low = lanes(sum0) | lanes(sum1) << 1 | lanes(sum2) << 2;
      long sums = low | lanes(sum3) << 3 | lanes(sum4) << 4 | lanes(sum5) << 5;
      for (int lane = 0; lane < 8; lane++) {
        coefficients[64 * word + bit + 8 * lane] = (short) ((byte) (sums >>> (8 * lane)) - count);
      }
      sum0 >>>= 1;
      sum1 >>>= 1;
      sum2 >>>= 1;
      sum3 >>>= 1;
      sum4 >>>= 1;
      sum5 >>>= 1;
    }
  }

  private static long lanes(long slice) {
    return slice & LOW_BIT_OF_EACH_BYTE;
  }
}
