package org.ntrujca.scheme.dialect;

import org.ntrujca.kernel.Conversions;
import org.ntrujca.params.DialectSet;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.sves.Blinding;
import org.ntrujca.scheme.sves.Seed;
import org.ntrujca.scheme.sves.Signs;

/** The standard's choice of positions, from the candidates of an {@link IndexStream}. */
final class BackwardBlinding implements Blinding {
  /** The sign of the first half of each part's positions. */
  enum FirstSign {
    POSITIVE,
    NEGATIVE
  }

  private final DialectSet set;
  private final Conversions conversions;
  private final IndexStream stream;
  private final int flip;
  private final short[] candidates;
  private final byte[] packed;

  BackwardBlinding(DialectSet set, Conversions conversions, IndexStream stream, FirstSign first) {
    this.set = set;
    this.conversions = conversions;
    this.stream = stream;
    this.flip = first == FirstSign.NEGATIVE ? SparsePolynomial.NEGATIVE : 0;
    this.candidates = new short[set.candidates()];
    this.packed = new byte[(candidates.length * set.candidateBits() + 7) / 8];
  }

  @Override
  public int sample(Seed seed, SparsePolynomial polynomial) {
    int width = set.candidateBits();
    stream.fill(seed, candidates);
    conversions.pack(candidates, width, packed);
    int enough =
        conversions.drawPositions(packed, candidates.length, width, set.ring().n(), polynomial);

    Signs.positiveFirst(polynomial);
    short[] terms = polynomial.terms();
    for (int i = 0; i < terms.length; i++) {
      terms[i] = (short) (terms[i] ^ flip);
    }
    return enough;
  }

  @Override
  public void wipe() {
    stream.wipe();
    Wipe.all(candidates);
    Wipe.all(packed);
  }
}
