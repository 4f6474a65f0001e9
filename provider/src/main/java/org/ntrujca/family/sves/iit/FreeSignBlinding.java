package org.ntrujca.family.sves.iit;

import org.ntrujca.family.sves.Blinding;
import org.ntrujca.family.sves.Seed;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Workspace;

/** Draws r: the index stream starts with a sign bit for each term, and IGF-2 reads the rest. */
record FreeSignBlinding(IitSet set) implements Blinding {
  @Override
  public SparsePolynomial draw(Seed seed, Workspace work) {
    int count = set.candidates();
    int width = set.candidateBits();
    int signBytes = (set.weights().total() + 7) / 8;
    int length = signBytes + (count * width + 7) / 8;
    byte[] stream = IndexStreams.expand(set, seed, length, work);

    SparsePolynomial r = work.sparse(set.weights());
    byte[] candidates = work.copyOf(stream, signBytes, length);
    work.require(work.conversions().drawPositions(candidates, count, width, set.ring().n(), r));
    short[] terms = r.terms();
    for (int j = 0; j < terms.length; j++) {
      int isPositive = (stream[j >> 3] >> (7 - (j & 7))) & 1;
      terms[j] = (short) (terms[j] | (SparsePolynomial.NEGATIVE & (isPositive - 1)));
    }
    return r;
  }
}
