package org.ntrujca.family.sves.dialect;

import org.ntrujca.family.sves.Blinding;
import org.ntrujca.family.sves.Seed;
import org.ntrujca.family.sves.Signs;
import org.ntrujca.family.sves.dialect.BackwardStream.Counter;
import org.ntrujca.family.sves.dialect.BackwardStream.Refill;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Workspace;

/** The standard's choice of positions, from the candidates of a {@link BackwardStream}. */
record BackwardBlinding(DialectSet set, Counter counter, Refill refill, FirstSign first)
    implements Blinding {
  /** The sign of the first half of each part's positions. */
  enum FirstSign {
    POSITIVE,
    NEGATIVE
  }

  @Override
  public SparsePolynomial draw(Seed seed, Workspace work) {
    int count = set.candidates();
    int width = set.candidateBits();
    short[] candidates = work.shorts(count);
    new BackwardStream(set, counter, refill, work).fill(seed, candidates);
    byte[] packed = work.bytes((count * width + 7) / 8);
    work.conversions().pack(candidates, width, packed);

    SparsePolynomial r = work.sparse(set.weights());
    work.require(work.conversions().drawPositions(packed, count, width, set.ring().n(), r));
    Signs.positiveFirst(r);
    if (first == FirstSign.NEGATIVE) {
      Signs.negate(r);
    }
    return r;
  }
}
