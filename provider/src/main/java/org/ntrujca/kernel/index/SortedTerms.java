package org.ntrujca.kernel.index;

import static org.ntrujca.ring.SparsePolynomial.position;

import java.util.Arrays;

/** Terms in ascending order of position, which samplers do not give and pairing needs. */
class SortedTerms extends Terms {
  /** b as a string of bits, 64 to a word. */
  private final long[] present;

  /** How many terms lie in earlier words. */
  private final int[] before;

  SortedTerms(int n, int weight) {
    super(weight);
    present = new long[(n + Long.SIZE - 1) / Long.SIZE];
    before = new int[present.length];
  }

  @Override
  void read(short[] terms, int from) {
    if (isAscending(terms, from)) {
      super.read(terms, from);
    } else {
      sort(terms, from);
    }
  }

  private boolean isAscending(short[] terms, int from) {
    for (int i = from + 1; i < from + d.length; i++) {
      if (position(terms[i]) < position(terms[i - 1])) {
        return false;
      }
    }
    return true;
  }

  /** In linear time and without a branch: a term's rank is the number of bits below its own. */
  private void sort(short[] terms, int from) {
    for (int i = from; i < from + d.length; i++) {
      int s = position(terms[i]);
      present[s >> 6] |= 1L << s;
    }
    for (int word = 1; word < present.length; word++) {
      before[word] = before[word - 1] + Long.bitCount(present[word - 1]);
    }
    for (int i = from; i < from + d.length; i++) {
      int s = position(terms[i]);
      d[before[s >> 6] + Long.bitCount(present[s >> 6] & ~(-1L << s))] = terms[i];
    }
    Arrays.fill(present, 0);
    Arrays.fill(before, 0);
  }

  /**
   * The length l of the pattern that terms i and i + 1 form. It is 0, and the product meaningless,
   * only if positions were not distinct or are being wiped.
   */
  final int gap(int i) {
    return Math.max(0, position(d[i + 1]) - position(d[i]));
  }

  /** 1 if terms i and i + 1 have opposite signs, else 0. */
  final int opposite(int i) {
    return (d[i] ^ d[i + 1]) >>> 31;
  }
}
