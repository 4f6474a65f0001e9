package org.ntrujca.scheme;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Draws polynomials of trits as NTRU Prime does, each from n random 32-bit words. */
public enum SortingSampler {
  /** Sorts the words as signed numbers, as the paper does. */
  SIGNED(0),

  /** Sorts them as unsigned numbers, as round 3 does. Only known answers can tell. */
  UNSIGNED(Integer.MIN_VALUE);

  private static final int FRACTION_BITS = 30;

  private final int signFlip;

  SortingSampler(int signFlip) {
    this.signFlip = signFlip;
  }

  /** Any trits. Each says in which third of [0, 2^30) its word lies. */
  public short[] drawSmall(ByteSource random, Workspace work) {
    int[] words = drawWords(random, work);
    short[] small = work.zero();
    for (int i = 0; i < small.length; i++) {
      int fraction = words[i] & ((1 << FRACTION_BITS) - 1);
      small[i] = (short) (((3 * fraction) >>> FRACTION_BITS) - 1);
    }
    return small;
  }

  /**
   * Trits of weight w. The low two bits of a word hold a coefficient plus 1: 0 or 2 in the first w
   * words, and 1 in the others. Sorting by the random bits above them shuffles the coefficients.
   */
  public short[] drawShort(int w, ByteSource random, Workspace work) {
    int[] words = drawWords(random, work);
    for (int i = 0; i < w; i++) {
      words[i] = (words[i] & ~1) ^ signFlip;
    }
    for (int i = w; i < words.length; i++) {
      words[i] = ((words[i] & ~2) | 1) ^ signFlip;
    }
    work.kernel().sort(words);
    short[] shuffled = work.zero();
    for (int i = 0; i < shuffled.length; i++) {
      shuffled[i] = (short) ((words[i] & 3) - 1);
    }
    return shuffled;
  }

  private static int[] drawWords(ByteSource random, Workspace work) {
    int[] words = work.ints(work.ring().n());
    byte[] bytes = work.bytes(Integer.BYTES * words.length);
    random.nextBytes(bytes);
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
    return words;
  }
}
