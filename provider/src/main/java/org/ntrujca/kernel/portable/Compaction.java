package org.ntrujca.kernel.portable;

/** Closes the gaps in a list without showing where they were. */
final class Compaction {
  private Compaction() {}

  /** A value of 16 bits with the number of gaps before it, or a gap if the mask is false. */
  static int item(int kept, int value, int gapsBefore) {
    return kept & (gapsBefore << 16 | value);
  }

  /**
   * Round k moves an item down 2^k places if its distance has bit k. With the low bit first, no two
   * items ever meet. Items with over {@code maxGaps} gaps before them may stop short.
   */
  static void closeGaps(int[] items, int maxGaps) {
    for (int step = 1, toSign = 15; step <= maxGaps; step *= 2, toSign--) {
      for (int i = 0; i < items.length; i++) {
        int here = items[i];
        int above = i + step < items.length ? items[i + step] : 0;
        items[i] = (here & ~(here << toSign >> 31)) | (above & (above << toSign >> 31));
      }
    }
  }
}
