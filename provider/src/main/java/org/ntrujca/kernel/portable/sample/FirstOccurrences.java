package org.ntrujca.kernel.portable.sample;

import static java.lang.Long.rotateLeft;

import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Weights;

/** Sets the sign bit of each position in a list that is not a repeat, and not {@link #NONE}. */
final class FirstOccurrences {
  static final int MAX_N = 1920;

  /** An entry that is passed over. It lies beyond the bitmap of every n up to {@link #MAX_N}. */
  static final short NONE = 2047;

  private static final int FIRST = 0x8000;

  /** As many words of the bitmap as fit in registers. */
  private static final int WORDS_PER_PASS = 6;

  private static final int SLOTS = Integer.SIZE;
  private static final int PLANES = 6;
  private static final long BOTH_HALVES = 1L << SLOTS | 1;

  private FirstOccurrences() {}

  /** For a flat polynomial of any weight. Each position visits a whole bitmap of n bits. */
  static void markFirsts(short[] list, int count, int n) {
    for (int word = 0; word * Long.SIZE < n; word += WORDS_PER_PASS) {
      markFirstsInWords(list, count, word);
    }
  }

  /** The probe meets the position's bit when it has been rotated as far as the position's word. */
  private static void markFirstsInWords(short[] list, int count, int firstWord) {
    long seen0 = 0;
    long seen1 = 0;
    long seen2 = 0;
    long seen3 = 0;
    long seen4 = 0;
    long seen5 = 0;
    long before = 0;
    for (int i = 0; i < count; i++) {
      int position = list[i]; // shifts use six bits of their count, so a mark does no harm
      long bit = 1L << position;
      long probe = 1L << (position - (position >> 6) + firstWord);
      seen0 |= bit & probe;
      seen1 |= bit & rotateLeft(probe, 1);
      seen2 |= bit & rotateLeft(probe, 2);
      seen3 |= bit & rotateLeft(probe, 3);
      seen4 |= bit & rotateLeft(probe, 4);
      seen5 |= bit & rotateLeft(probe, 5);
      long parity = seen0 ^ seen1 ^ seen2 ^ seen3 ^ seen4 ^ seen5;
      int isFirst = (int) ((parity ^ before) >>> position);
      list[i] = (short) (position | isFirst * FIRST);
      before = parity;
    }
  }

  /**
   * For a product form, in which a position may recur in another part. The current part sits in
   * bit-sliced slots: plane k has bit k of each slot in its low half, and bit k + 6 in its high
   * half. Every position is written to the next free slot, which moves on if the position is new.
   */
  static void markFirstsInParts(short[] list, int count, Weights weights) {
    if (Math.max(weights.first(), Math.max(weights.second(), weights.third())) >= SLOTS) {
      throw new IllegalArgumentException("A part of a product form is too heavy: " + weights);
    }
    long partEnds = 1L << weights.first() | 1L << (weights.first() + weights.second());
    long plane0 = 0;
    long plane1 = 0;
    long plane2 = 0;
    long plane3 = 0;
    long plane4 = 0;
    long plane5 = 0;
    int free = 1;
    for (int i = 0; i < count; i++) {
      int position = list[i];
      long halves = position | (long) position << (SLOTS - PLANES);
      long differ0 = plane0 ^ spread(halves, 0);
      long differ1 = plane1 ^ spread(halves, 1);
      long differ2 = plane2 ^ spread(halves, 2);
      long differ3 = plane3 ^ spread(halves, 3);
      long differ4 = plane4 ^ spread(halves, 4);
      long differ5 = plane5 ^ spread(halves, 5);
      long target = Integer.toUnsignedLong(free) * BOTH_HALVES;
      plane0 ^= differ0 & target;
      plane1 ^= differ1 & target;
      plane2 ^= differ2 & target;
      plane3 ^= differ3 & target;
      plane4 ^= differ4 & target;
      plane5 ^= differ5 & target;

      long differing = (differ0 | differ1 | differ2) | (differ3 | differ4 | differ5);
      int matches = ~(int) (differing | differing >>> SLOTS) & (free - 1);
      int isFirst = Masks.less(matches, 1) & Masks.less(position, NONE);
      list[i] = (short) (position | (isFirst & FIRST));
      partEnds >>>= -isFirst;
      free = Masks.select(-((int) partEnds & 1), 1, free << -isFirst);
    }
  }

  /** Fills each half with its bit k. */
  private static long spread(long halves, int k) {
    return ((halves >>> k) & BOTH_HALVES) * 0xffff_ffffL;
  }
}
