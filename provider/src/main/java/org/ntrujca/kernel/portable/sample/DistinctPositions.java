package org.ntrujca.kernel.portable.sample;

import org.ntrujca.kernel.Scratch;
import org.ntrujca.kernel.portable.codec.BitFields;
import org.ntrujca.ring.Bounds;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.SparsePolynomial;

/** IGF-2: distinct positions by rejection, without showing which candidates were dropped. */
public final class DistinctPositions {
  private static final int POSITION_BITS = 12;
  private static final int POSITION = (1 << POSITION_BITS) - 1;
  private static final int PER_WORD = Compactor.WORD_BITS / POSITION_BITS;

  private DistinctPositions() {}

  public static int draw(
      byte[] stream, int count, int width, int n, SparsePolynomial polynomial, Scratch scratch) {
    Bounds.require("The width", width, 1, Short.SIZE);
    Bounds.require("n", n, 1, Math.min(FirstOccurrences.MAX_N, (1 << width) - 1));
    int length = (count + PER_WORD - 1) / PER_WORD * PER_WORD;
    short[] list = scratch.shorts(length);
    BitFields.unpack(stream, width, list, count);
    reduce(list, count, width, n);
    if (polynomial.weights().isProductForm()) {
      FirstOccurrences.markFirstsInParts(list, count, polynomial.weights());
    } else {
      FirstOccurrences.markFirsts(list, count, n);
    }
    return collect(list, length, polynomial.terms(), scratch);
  }

  /** The quotient is exact: the reciprocal is at most 2^-32 too large, and v·n is under 2^32. */
  private static void reduce(short[] list, int count, int width, int n) {
    int limit = (1 << width) / n * n;
    long reciprocal = (1L << 32) / n + 1;
    for (int i = 0; i < count; i++) {
      int v = list[i] & 0xffff;
      int quotient = (int) ((v * reciprocal) >>> 32);
      list[i] = (short) ((v - n * quotient) | (FirstOccurrences.NONE & ~Masks.less(v, limit)));
    }
  }

  private static int collect(short[] list, int length, short[] terms, Scratch scratch) {
    Compactor compactor =
        new Compactor(POSITION_BITS * length, POSITION_BITS * terms.length, scratch);
    for (int i = 0; i < length; i += PER_WORD) {
      long survivors = 0;
      int bits = 0;
      for (int j = 0; j < PER_WORD; j++) {
        int kept = list[i + j] >> 15;
        survivors |= (long) (list[i + j] & kept & POSITION) << bits;
        bits += POSITION_BITS & kept;
      }
      compactor.add(survivors, bits);
    }
    int enough = compactor.finish();
    for (int i = 0; i < terms.length; i++) {
      long word = compactor.word(i / PER_WORD) >>> (POSITION_BITS * (i % PER_WORD));
      terms[i] = (short) (word & POSITION);
    }
    compactor.wipe();
    return enough;
  }
}
