package org.ntrujca.avx2;

import org.ntrujca.kernel.portable.PortableKernel;

/** The sorting network in C. */
final class Avx2Sort {
  /** What the C code has room for on its stack: more than any parameter set needs. */
  private static final int MAX_LENGTH = 2048;

  private Avx2Sort() {}

  static void sort(int[] words) {
    if (words.length <= MAX_LENGTH) {
      sortWords(words);
    } else {
      PortableKernel.INSTANCE.sort(words);
    }
  }

  private static native void sortWords(int[] words);
}
