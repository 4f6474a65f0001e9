package org.ntrujca.scheme.iit;

import org.ntrujca.kernel.Conversions;
import org.ntrujca.params.IitSet;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.sves.Blinding;
import org.ntrujca.scheme.sves.Seed;

/** Draws r: the index stream starts with a sign bit for each term, and IGF-2 reads the rest. */
final class FreeSignBlinding implements Blinding {
  private final IitSet set;
  private final Conversions conversions;
  private final int signBytes;
  private final byte[] candidates;
  private final IndexStream indexStream;
  private final byte[] z;

  FreeSignBlinding(IitSet set, Conversions conversions) {
    this.set = set;
    this.conversions = conversions;
    this.signBytes = (set.weights().total() + 7) / 8;
    this.candidates = new byte[(set.candidates() * set.candidateBits() + 7) / 8];
    this.indexStream = IndexStream.of(set, signBytes + candidates.length);
    this.z = new byte[set.hash().length()];
  }

  @Override
  public int sample(Seed seed, SparsePolynomial r) {
    seed.hash(z);
    byte[] stream = indexStream.expand(z);
    System.arraycopy(stream, signBytes, candidates, 0, candidates.length);
    int enough =
        conversions.drawPositions(
            candidates, set.candidates(), set.candidateBits(), set.ring().n(), r);
    short[] terms = r.terms();
    for (int j = 0; j < terms.length; j++) {
      int isPositive = (stream[j >> 3] >> (7 - (j & 7))) & 1;
      terms[j] = (short) (terms[j] | (SparsePolynomial.NEGATIVE & (isPositive - 1)));
    }
    return enough;
  }

  @Override
  public void wipe() {
    Wipe.all(z);
    Wipe.all(candidates);
    indexStream.wipe();
  }
}
