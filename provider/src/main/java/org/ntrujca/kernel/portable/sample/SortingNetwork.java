package org.ntrujca.kernel.portable.sample;

import org.ntrujca.kernel.Scratch;

/**
 * Batcher's merge exchange (Knuth, volume 3, algorithm 5.2.2M), arranged for the vectoriser.
 *
 * <p>Round p compares only words whose index has bit p clear with words whose index has it set. So
 * the two kinds are kept in two arrays, each indexed by the other bits, and every pass compares one
 * array with a stretch of the other.
 */
public final class SortingNetwork {
  private SortingNetwork() {}

  public static void sort(int[] words, Scratch scratch) {
    int n = words.length;
    if (n < 2) {
      return;
    }
    int top = Integer.highestOneBit(n - 1);
    int[] clear = scratch.ints(top);
    int[] set = scratch.ints(top);
    int[] stretch = scratch.ints(top);
    System.arraycopy(words, 0, clear, 0, top);
    System.arraycopy(words, top, set, 0, n - top);
    for (int p = top; p > 0; p >>= 1) {
      int clearCount = n / (2 * p) * p + Math.min(n % (2 * p), p);
      order(clear, set, n - clearCount);
      for (int q = top; q > p; q >>= 1) {
        // Words i + p and i + q, for each i with bit p clear. C2 needs them at equal indices.
        int count = clearCount - q / 2;
        System.arraycopy(clear, q / 2, stretch, 0, count);
        order(set, stretch, count);
        System.arraycopy(stretch, 0, clear, q / 2, count);
      }
      if (p > 1) {
        regroup(clear, set, p / 2, clearCount);
      }
    }
    for (int i = 0; i < n; i++) {
      words[i] = (i & 1) == 0 ? clear[i >> 1] : set[i >> 1];
    }
  }

  /** Puts the smaller word of each pair in the first array. */
  private static void order(int[] low, int[] high, int count) {
    for (int i = 0; i < count; i++) {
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
  private static void regroup(int[] clear, int[] set, int p, int count) {
    for (int i = 0; i < count; i = (i + p + 1) & ~p) {
      int word = clear[i + p];
      clear[i + p] = set[i];
      set[i] = word;
    }
  }
}
