package org.ntrujca.kernel.portable.codec;

import org.ntrujca.kernel.Scratch;
import org.ntrujca.ring.Bounds;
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
public final class SparseExpansion {
  /** The counters have six bits, and P3 and each rotation add up to 2. */
  public static final int MAX_ROTATIONS = 30;

  /** One bit of a long says in which word of a bitmap a term is at home. */
  private static final int MAX_N = Long.SIZE * Long.SIZE;

  private static final long EVEN_BITS = 0x5555555555555555L;
  private static final long EVEN_PAIRS = 0x3333333333333333L;
  private static final long EVEN_NIBBLES = 0x0f0f0f0f0f0f0f0fL;

  /** Longs from one word of a row to the next: room for that word of every row. */
  private static final int ROW_STRIDE = 2 * (MAX_ROTATIONS + 2);

  private static final int STRIDE_BITS = 7;

  /** A rotation starts by choosing a multiple of so many trits: two words. */
  private static final int STRIDE = 1 << STRIDE_BITS;

  /** How many options one vectorised loop can choose from. */
  private static final int CHOICES = 3;

  private final int n;
  private final int words;

  /** The longs that a rotation reads: its words, and the two that it may move up from. */
  private final int windowLength;

  public SparseExpansion(int n) {
    Bounds.require("n", n, 1, MAX_N);
    this.n = n;
    this.words = (n + 63) / 64;
    this.windowLength = 2 * (words + 2);
  }

  /** Returns the signed coefficients, unreduced, in a whole number of words. */
  public short[] expand(SparsePolynomial sparse, Scratch scratch) {
    Weights weights = sparse.weights();
    short[] terms = sparse.terms();
    int rotations = weights.first();
    int third = rotations + weights.second();
    long[] rows = scratch.longs(ROW_STRIDE * words);
    if (weights.isProductForm()) {
      long[][] options = windowsOf(terms, rotations, third, scratch);
      long[] window = scratch.longs(windowLength);
      for (int t = 0; t < rotations; t++) {
        rotate(options, terms[t], window, rows, t + 1);
      }
    }
    draw(terms, third, terms.length, rows, ROW_STRIDE, scratch);

    short[] coefficients = scratch.shorts(64 * words);
    for (int word = 0; word < words; word++) {
      addRows(rows, rotations + 1, word, coefficients);
    }
    return coefficients;
  }

  /**
   * Writes the bitmap of some terms, its words {@code stride} apart. Each term is offered to every
   * word.
   */
  private void draw(short[] terms, int from, int to, long[] bitmap, int stride, Scratch scratch) {
    int count = to - from;
    long[] homes = scratch.longs(count);
    long[] bits = scratch.longs(count);
    long[] signs = scratch.longs(count);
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
      bitmap[stride * word] = nonZero;
      bitmap[stride * word + 1] = negative;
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

  /**
   * The doubled bitmap of some terms, from each multiple of {@link #STRIDE} on. These are copies,
   * because C2 vectorises only a choice at one index.
   */
  private long[][] windowsOf(short[] terms, int from, int to, Scratch scratch) {
    long[][] options = new long[(n / (STRIDE * CHOICES) + 1) * CHOICES][];
    int longs = 2 * STRIDE / Long.SIZE;
    options[0] = scratch.longs(longs * options.length + windowLength);
    draw(terms, from, to, options[0], 2, scratch);
    repeat(options[0]);
    for (int i = 1; i < options.length; i++) {
      options[i] = scratch.longs(windowLength);
      System.arraycopy(options[0], longs * i, options[i], 0, windowLength);
    }
    return options;
  }

  /** Writes the term times P2: the window of the doubled bitmap that starts at n - position. */
  private void rotate(long[][] options, short term, long[] window, long[] rows, int row) {
    int start = n - SparsePolynomial.position(term);
    for (int first = 0; first < options.length; first += CHOICES) {
      choose(options, first, (start >> STRIDE_BITS) - first, window);
    }
    shiftDown(window, start, SparsePolynomial.isNegative(term), rows, row);
  }

  /** Copies option {@code first + choice} if the secret choice is one of {@link #CHOICES}. */
  private void choose(long[][] options, int first, int choice, long[] window) {
    long[] a = options[first];
    long[] b = options[first + 1];
    long[] c = options[first + 2];
    long earlier = Masks.less(choice, 0);
    long isA = Masks.equal(choice, 0);
    long isB = Masks.equal(choice, 1);
    long isC = Masks.equal(choice, 2);
    for (int i = 0; i < windowLength; i++) {
      window[i] = (window[i] & earlier) | (a[i] & isA) | (b[i] & isB) | (c[i] & isC);
    }
  }

  /**
   * Moves the window down by a secret distance, modulo {@link #STRIDE}, into a row. Once every word
   * is rotated, each bit of a result is in place in one of three neighbours.
   */
  private void shiftDown(long[] window, int distance, long sign, long[] rows, int row) {
    for (int i = 0; i < windowLength; i++) {
      window[i] = Long.rotateRight(window[i], distance);
    }
    long far = ~Masks.isZero(distance & Long.SIZE);
    long unwrapped = -1L >>> distance;
    long first = unwrapped & ~far;
    long third = ~unwrapped & far;
    for (int word = 0; word < words; word++) {
      int at = ROW_STRIDE * word + 2 * row;
      rows[at] = merge(window, 2 * word, first, third);
      rows[at + 1] = merge(window, 2 * word + 1, first, third) ^ sign;
    }
  }

  /** Takes the masked bits from the first and third of three words, and the rest from between. */
  private static long merge(long[] window, int i, long first, long third) {
    return (window[i] & first) | (window[i + 2] & ~(first | third)) | (window[i + 4] & third);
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
      int at = ROW_STRIDE * word + 2 * row;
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
    // Interleaving bits, pairs and nibbles turns the slices into a number in each byte.
    for (int odd = 0; odd < 2; odd++) {
      long low = interleave(sum0, sum1, odd, 1, EVEN_BITS);
      long middle = interleave(sum2, sum3, odd, 1, EVEN_BITS);
      long high = interleave(sum4, sum5, odd, 1, EVEN_BITS);
      for (int two = 0; two < 4; two += 2) {
        long nibbles = interleave(low, middle, two, 2, EVEN_PAIRS);
        long highNibbles = interleave(high, 0, two, 2, EVEN_PAIRS);
        int at = 64 * word + odd + two;
        store(interleave(nibbles, highNibbles, 0, 4, EVEN_NIBBLES), count, coefficients, at);
        store(interleave(nibbles, highNibbles, 4, 4, EVEN_NIBBLES), count, coefficients, at + 4);
      }
    }
  }

  /** Takes every other field of this width from each, and sets those of high above those of low. */
  private static long interleave(long low, long high, int from, int width, long evenFields) {
    return ((low >>> from) & evenFields) | ((high >>> from) & evenFields) << width;
  }

  /** Each byte, less the count, is every eighth coefficient. */
  private static void store(long sums, int count, short[] coefficients, int at) {
    for (int lane = 0; lane < 8; lane++) {
      coefficients[at + 8 * lane] = (short) ((byte) (sums >>> (8 * lane)) - count);
    }
  }
}
