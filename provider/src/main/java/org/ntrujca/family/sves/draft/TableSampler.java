package org.ntrujca.family.sves.draft;

import org.ntrujca.ring.Masks;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Workspace;

/**
 * Draws a flat r for an index multiplier, by marking its positions in a table.
 *
 * <p><b>The positions decide its addresses,</b> as they decide those of the product that follows,
 * so hiding them here would protect nothing. How many candidates were needed stays hidden.
 */
final class TableSampler {
  private static final int WORD = Integer.SIZE;

  private TableSampler() {}

  /**
   * Gives the positions that {@code Conversions.drawPositions} gives, but in ascending order, as
   * the paper keeps them. Returns a mask: false if the candidates run out.
   */
  static int draw(DraftSet set, byte[] stream, int count, SparsePolynomial r, Workspace work) {
    int n = set.ring().n();
    int range = 1 << set.candidateBits();
    int limit = range - range % n;
    long reciprocal = (1L << 32) / n + 1; // It gives the exact quotient of any 16-bit number.
    short[] candidates = work.shorts(count);
    Octets.readNumbers(stream, 0, set.candidateBytes(), candidates);

    int[] marks = work.ints(n / WORD + 1);
    int missing = r.terms().length;
    for (short candidate : candidates) {
      int v = candidate & (range - 1);
      int position = v - n * (int) ((v * reciprocal) >>> 32);
      int word = marks[position >> 5];
      int isNew = (~word >>> position & 1) & Masks.less(v, limit) & Masks.less(0, missing);
      marks[position >> 5] = word | isNew << position;
      missing -= isNew;
    }
    list(marks, r.terms());
    return Masks.isZero(missing);
  }

  private static void list(int[] marks, short[] positions) {
    int next = 0;
    for (int i = 0; i < marks.length; i++) {
      for (int bits = marks[i]; bits != 0; bits &= bits - 1) {
        positions[next++] = (short) (WORD * i + Integer.numberOfTrailingZeros(bits));
      }
    }
  }
}
