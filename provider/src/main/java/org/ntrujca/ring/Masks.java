package org.ntrujca.ring;

/** Comparisons without branches. Each returns -1 for true and 0 for false. */
public final class Masks {
  public static final int TRUE = -1;

  private Masks() {}

  public static int isZero(int x) {
    return ~(x | -x) >> 31;
  }

  public static int equal(int x, int y) {
    return isZero(x ^ y);
  }

  /** For two arrays of one length, at least 8. */
  public static int equal(byte[] a, byte[] b) {
    int last = a.length - Long.BYTES;
    long difference = Words.get(a, last) ^ Words.get(b, last);
    for (int i = 0; i < last; i += Long.BYTES) {
      difference |= Words.get(a, i) ^ Words.get(b, i);
    }
    return isZero((int) (difference | difference >>> Integer.SIZE));
  }

  /** Needs x - y not to overflow. */
  public static int less(int x, int y) {
    return (x - y) >> 31;
  }

  public static int select(int mask, int ifTrue, int ifFalse) {
    return ifFalse ^ (mask & (ifTrue ^ ifFalse));
  }
}
