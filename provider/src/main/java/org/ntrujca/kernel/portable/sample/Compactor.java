package org.ntrujca.kernel.portable.sample;

import org.ntrujca.kernel.Scratch;
import org.ntrujca.ring.Bounds;
import org.ntrujca.ring.Masks;

/**
 * Collects the values that pass a secret test, in order, without showing which ones failed.
 *
 * <p>The caller joins the survivors of each few values by shifts, and adds them as one string of at
 * most {@link #WORD_BITS} bits. Each addition fills a word or leaves a gap. Only the gaps between
 * whole words are left to close, which is far less work than moving single values.
 */
final class Compactor {
  /** The low bits of a long, which hold values. The other 16 count the gaps before that word. */
  static final int WORD_BITS = 48;

  private static final long VALUES = (1L << WORD_BITS) - 1;

  private final long[] words;
  private final int length;
  private final int neededBits;
  private int additions;
  private int gaps;
  private long pending;
  private int pendingBits;

  /** For values of so many bits in all, of which the first {@code neededBits} are wanted. */
  Compactor(int offeredBits, int neededBits, Scratch scratch) {
    this.length = (Math.max(offeredBits, neededBits) + WORD_BITS - 1) / WORD_BITS + 1;
    Bounds.require("The number of words to compact", length, 1, 1 << (Long.SIZE - WORD_BITS));
    this.words = scratch.longs(length);
    this.neededBits = neededBits;
  }

  /** Adds the survivors, lowest first, of the next {@link #WORD_BITS} bits or the last few. */
  void add(long survivors, int bits) {
    long joined = pending | survivors << pendingBits;
    long overflow = survivors >>> (WORD_BITS - pendingBits);
    int isGap = Masks.less(pendingBits + bits, WORD_BITS);
    words[additions++] = ((long) gaps << WORD_BITS | (joined & VALUES)) & ~isGap;
    pending = overflow | (joined & isGap);
    pendingBits += bits - (WORD_BITS & ~isGap);
    gaps -= isGap;
  }

  /**
   * Ends the additions and closes the gaps.
   *
   * @return a mask: true if enough values survived. If not, words hold zeros or misplaced values
   */
  int finish() {
    words[additions] = (long) gaps << WORD_BITS | pending;
    int maxGaps = additions - (neededBits - 1) / WORD_BITS;
    for (int bit = 0; 1 << bit <= maxGaps; bit++) {
      moveDown(bit);
    }
    return ~Masks.less((additions - gaps) * WORD_BITS + pendingBits, neededBits);
  }

  /** After {@link #finish}, the survivors from bit {@code i·WORD_BITS} on, under other bits. */
  long word(int i) {
    return words[i];
  }

  /** Erases all but the words, which are the scratch's. */
  void wipe() {
    pending = 0;
    pendingBits = 0;
    gaps = 0;
  }

  /**
   * Copies each word down 2^bit places if its count of gaps has that bit. With the low bit first
   * the words stay in order, so no two ever meet. A copy that was left behind trails its word by
   * under 2^bit places, so it lands between that word's new place and its old one, on no other.
   */
  private void moveDown(int bit) {
    int step = 1 << bit;
    int toSign = Long.SIZE - 1 - WORD_BITS - bit;
    for (int i = step; i < length; i++) {
      long moves = words[i] << toSign >> 63;
      words[i - step] ^= (words[i - step] ^ words[i]) & moves;
    }
  }
}
