package org.ntrujca.kernel.portable;

import java.util.Arrays;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/** IGF-2: distinct positions by rejection, without showing which candidates were dropped. */
final class Positions {
  private Positions() {}

  static int draw(byte[] stream, int count, int width, int n, SparsePolynomial polynomial) {
    short[] terms = polynomial.terms();
    Weights weights = polynomial.weights();
    short[] candidates = new short[count];
    Packing.unpack(stream, width, candidates);
    int limit = (1 << width) - (1 << width) % n;
    long reciprocal = (1L << 32) / n + 1;
    long[] seen = new long[(n + 63) / 64];
    int[] items = new int[Math.max(count, terms.length)];
    int taken = 0;
    for (int i = 0; i < count; i++) {
      int v = candidates[i] & 0xffff;
      int position = v - n * (int) (v * reciprocal >>> 32);
      int inRange = Masks.less(v, limit);
      long bit = (1L << position) & inRange;
      long fresh = 0;
      for (int w = 0; w < seen.length; w++) {
        long here = bit & Masks.equal(w, position >>> 6);
        fresh |= here & ~seen[w];
        seen[w] |= here;
      }
      int kept = (int) ((fresh | -fresh) >> 63);
      items[i] = Compaction.item(kept, position, i - taken);
      taken -= kept;
      int partEnds =
          Masks.equal(taken, weights.first())
              | Masks.equal(taken, weights.first() + weights.second());
      for (int w = 0; w < seen.length; w++) {
        seen[w] &= ~partEnds;
      }
    }
    Compaction.closeGaps(items, count - terms.length);
    for (int i = 0; i < terms.length; i++) {
      terms[i] = (short) items[i];
    }
    Arrays.fill(candidates, (short) 0);
    Arrays.fill(seen, 0);
    Arrays.fill(items, 0);
    return ~Masks.less(taken, terms.length);
  }
}
