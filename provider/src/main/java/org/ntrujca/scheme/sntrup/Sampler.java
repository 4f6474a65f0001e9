package org.ntrujca.scheme.sntrup;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.params.SntrupSet;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.ByteSource;

/** Draws polynomials, each from p random 32-bit words. */
public final class Sampler {
  private static final int FRACTION_BITS = 30;

  private final int p;
  private final int w;

  /** Makes the kernel's signed sort unsigned, as round 3 has it. Only known answers can tell. */
  private final int signFlip;

  Sampler(SntrupSet set) {
    this(set.ring().n(), set.weight(), set.edition() == SntrupSet.Edition.ROUND_3);
  }

  public Sampler(int p, int w, boolean sortsUnsigned) {
    this.p = p;
    this.w = w;
    this.signFlip = sortsUnsigned ? Integer.MIN_VALUE : 0;
  }

  /** Each coefficient says in which third of [0, 2^30) its word lies. */
  short[] drawSmall(ByteSource random) {
    int[] words = words(random);
    short[] small = new short[p];
    for (int i = 0; i < p; i++) {
      int fraction = words[i] & ((1 << FRACTION_BITS) - 1);
      small[i] = (short) (((3 * fraction) >>> FRACTION_BITS) - 1);
    }
    Wipe.all(words);
    return small;
  }

  /**
   * The low two bits of a word hold a coefficient plus 1: 0 or 2 in the first w words, and 1 in the
   * others. Sorting by the random bits above them shuffles the coefficients.
   */
  public short[] drawShort(ByteSource random, Kernel kernel) {
    int[] words = words(random);
    for (int i = 0; i < w; i++) {
      words[i] = (words[i] & ~1) ^ signFlip;
    }
    for (int i = w; i < p; i++) {
      words[i] = ((words[i] & ~2) | 1) ^ signFlip;
    }
    kernel.sort(words);
    short[] shuffled = new short[p];
    for (int i = 0; i < p; i++) {
      shuffled[i] = (short) ((words[i] & 3) - 1);
    }
    Wipe.all(words);
    return shuffled;
  }

  private int[] words(ByteSource random) {
    byte[] bytes = new byte[Integer.BYTES * p];
    random.nextBytes(bytes);
    int[] words = new int[p];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
    Wipe.all(bytes);
    return words;
  }
}
