package org.ntrujca.family.ntrukem;

import org.ntrujca.ring.Words;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.Workspace;

/** Draws ternary polynomials, each from the next of an operation's random bytes. */
final class Sampler {
  private static final int KEY_BITS = 30;

  private final byte[] random;
  private final Workspace work;
  private final int n;
  private int used;

  Sampler(byte[] random, Workspace work) {
    this.random = random;
    this.work = work;
    this.n = work.ring().n();
  }

  /** The random bytes for f and g, or for r and m. */
  static byte[] bytesForTwo(NtruKemSet set, ByteSource random, Workspace work) {
    int n = set.ring().n();
    byte[] bytes = work.bytes(iidLength(n) + set.variant().randomLength(n));
    random.nextBytes(bytes);
    return bytes;
  }

  static int iidLength(int n) {
    return n - 1;
  }

  static int fixedLength(int n) {
    return KEY_BITS * (n - 1) / Byte.SIZE;
  }

  /** Independent coefficients: each is a byte modulo 3. */
  short[] iid() {
    short[] bytes = work.zero();
    for (int i = 0; i < n - 1; i++) {
      bytes[i] = (short) (random[used + i] & 0xff);
    }
    used += iidLength(n);
    return work.trits(bytes, work.ring().q());
  }

  /**
   * With w/2 coefficients of each sign. The low two bits of a word hold a coefficient modulo 3.
   * Sorting by the 30 random bits above them shuffles the coefficients.
   */
  short[] fixed(int w) {
    int[] words = work.ints(n - 1);
    for (int i = 0; i < words.length; i++) {
      words[i] = bitsUpTo(KEY_BITS * (i + 1)) & ~3;
    }
    used += fixedLength(n);
    for (int i = 0; i < w / 2; i++) {
      words[i] |= 1;
      words[w / 2 + i] |= 2;
    }
    work.kernel().sort(words);
    short[] shuffled = work.zero();
    for (int i = 0; i < words.length; i++) {
      shuffled[i] = (short) ((words[i] & 1) - ((words[i] >> 1) & 1));
    }
    return shuffled;
  }

  /**
   * The 32 bits below this one, in the unused bytes as one little-endian integer. It reads back
   * into the used ones, of which there always are some.
   */
  private int bitsUpTo(int end) {
    long bits = Long.reverseBytes(Words.get(random, used + ((end + 7) >> 3) - Long.BYTES));
    return (int) ((bits << (-end & 7)) >>> Integer.SIZE);
  }
}
