package org.ntrujca.kernel.portable;

/** Batcher's merge exchange (Knuth, volume 3, algorithm 5.2.2M). */
final class SortingNetwork {
  private SortingNetwork() {}

  static void sort(int[] words) {
    int n = words.length;
    int top = n < 2 ? 0 : Integer.highestOneBit(n - 1);
    for (int p = top; p > 0; p >>= 1) {
      pass(words, p, 0, p);
      for (int q = top; q > p; q >>= 1) {
        pass(words, p, p, q);
      }
    }
  }

  private static void pass(int[] words, int p, int low, int high) {
    for (int i = 0; i < words.length - high; i++) {
      if ((i & p) == 0) {
        long difference = (long) words[i + high] - words[i + low];
        int excess = (int) (difference & (difference >> 63));
        words[i + low] += excess;
        words[i + high] -= excess;
      }
    }
  }
}
