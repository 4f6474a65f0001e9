package org.ntrujca.kernel.portable.sample;

import org.ntrujca.kernel.Scratch;
import org.ntrujca.ring.Masks;

/**
 * Batcher's merge exchange (Knuth, volume 3, algorithm 5.2.2M), arranged for the vectoriser.
 *
 * <p>Round p compares only words whose index has bit p clear with words whose index has it set. So
 * the two kinds are kept in two arrays, each indexed by the other bits. C2 needs the words of a
 * pair at equal indices, so before each pass the second kind slides along its array.
 */
public final class SortingNetwork {
  private final int n;
  private final int top;
  private final int[] clear;
  private final int[] set;

  /** 0, 1, 2, ... */
  private final int[] indices;

  /** Where the words in {@link #set} start. */
  private int offset;

  private SortingNetwork(int n, Scratch scratch) {
    this.n = n;
    this.top = Integer.highestOneBit(n - 1);
    this.clear = scratch.ints(top);
    this.set = scratch.ints(top + top / 2);
    this.indices = scratch.ints(top);
    for (int i = 0; i < top; i++) {
      indices[i] = i;
    }
  }

  public static void sort(int[] words, Scratch scratch) {
    if (words.length >= 2) {
      new SortingNetwork(words.length, scratch).sort(words);
    }
  }

  private void sort(int[] words) {
    System.arraycopy(words, 0, clear, 0, top);
    System.arraycopy(words, top, set, 0, n - top);
    for (int p = top; p > 0; p >>= 1) {
      round(p);
    }
    for (int i = 0; i < n / 2; i++) {
      words[2 * i] = clear[i];
      words[2 * i + 1] = set[i];
    }
    if (n % 2 == 1) {
      words[n - 1] = clear[n / 2];
    }
  }

  /** Leaves the words in the arrays of the next round. */
  private void round(int p) {
    int setCount = setCount(p);
    order(clear, set, 0, setCount);
    for (int q = top; q > p; q >>= 1) {
      // Words i + p and i + q, for each i with bit p clear.
      slide(q / 2, setCount);
      order(set, clear, q / 2, n - setCount);
    }
    slide(p / 2, setCount);
    if (p > 1) {
      regroup(p / 2, Math.min(top, n - setCount + p / 2));
      slide(0, setCount(p / 2));
    }
  }

  /** How many indices have bit p set. */
  private int setCount(int p) {
    return n / (2 * p) * p + Math.max(0, n % (2 * p) - p);
  }

  private void slide(int to, int count) {
    System.arraycopy(set, offset, set, to, count);
    offset = to;
  }

  /** Puts the smaller word of each pair in the first array. */
  private static void order(int[] low, int[] high, int from, int to) {
    for (int i = from; i < to; i++) {
      int a = low[i];
      int b = high[i];
      int differing = a ^ b;
      // b - a can overflow only if the signs differ, and then the sign of b decides.
      int sign = (b - a) ^ (differing & ((b - a) ^ b));
      int exchange = differing & (sign >> 31);
      low[i] = a ^ exchange;
      high[i] = b ^ exchange;
    }
  }

  /** From the arrays of bit 2p to those of bit p: words with just one of the two change sides. */
  private void regroup(int p, int end) {
    for (int i = 0; i < end; i++) {
      int a = clear[i];
      int b = set[i];
      int exchange = (a ^ b) & Masks.less(0, indices[i] & p);
      clear[i] = a ^ exchange;
      set[i] = b ^ exchange;
    }
  }
}
