package org.ntrujca.scheme.sntrup;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.ByteSource;

/**
 * Draws polynomials, each from p random 32-bit words. It owns its buffers, wipes them after each
 * draw, and serves one thread at a time.
 */
public final class Sampler {
  private static final int FRACTION_BITS = 30;

  private final int p;

  /** Makes the kernel's signed sort unsigned, as round 3 has it. Only known answers can tell. */
  private final int signFlip;

  private final byte[] bytes;
  private final int[] words;

  public Sampler(int p, boolean sortsUnsigned) {
    this.p = p;
    this.signFlip = sortsUnsigned ? Integer.MIN_VALUE : 0;
    this.bytes = new byte[Integer.BYTES * p];
    this.words = new int[p];
  }

  /** Each coefficient says in which third of [0, 2^30) its word lies. */
  void drawSmall(ByteSource random, short[] small) {
    drawWords(random);
    for (int i = 0; i < p; i++) {
      int fraction = words[i] & ((1 << FRACTION_BITS) - 1);
      small[i] = (short) (((3 * fraction) >>> FRACTION_BITS) - 1);
    }
    Wipe.all(words);
  }

  /**
   * The low two bits of a word hold a coefficient plus 1: 0 or 2 in the first w words, and 1 in the
   * others. Sorting by the random bits above them shuffles the coefficients.
   */
  public void drawShort(int w, ByteSource random, Kernel kernel, short[] shuffled) {
    drawWords(random);
    for (int i = 0; i < w; i++) {
      words[i] = (words[i] & ~1) ^ signFlip;
    }
    for (int i = w; i < p; i++) {
      words[i] = ((words[i] & ~2) | 1) ^ signFlip;
    }
    try {
      kernel.sort(words);
      for (int i = 0; i < p; i++) {
        shuffled[i] = (short) ((words[i] & 3) - 1);
      }
    } finally {
      Wipe.all(words);
    }
  }

  private void drawWords(ByteSource random) {
    try {
      random.nextBytes(bytes);
      ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
    } finally {
      Wipe.all(bytes);
    }
  }
}
