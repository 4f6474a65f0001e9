package org.ntrujca.family.sves.draft;

import org.ntrujca.family.sves.Blinding;
import org.ntrujca.family.sves.Seed;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Words;
import org.ntrujca.scheme.Workspace;

/**
 * The paper's G: BPGM1 for a binary r and BPGM2 for product form, both on IGF-MGF1.
 *
 * <p>In decryption the seed depends on F, so the number of hash calls that r needs must not show.
 * The set's fixed count is therefore always computed, and always scanned to its end.
 */
record BinaryBlinding(DraftSet set) implements Blinding {
  private static final long EACH_OF_FOUR = 0x0001_0001_0001_0001L;

  @Override
  public SparsePolynomial draw(Seed seed, Workspace work) {
    SparsePolynomial r = work.sparse(set.weights());
    int candidates = set.candidates();
    while (fill(r, seed, candidates, work) == 0) { // less than once in 2^k
      candidates += set.candidates();
    }
    return r;
  }

  /**
   * Nobody can search for a salt that needs many calls, so far fewer will do. One that needs more
   * is discarded, which shows nothing of the salt that replaces it.
   */
  @Override
  public SparsePolynomial drawForFreshSalt(Seed seed, Workspace work) {
    SparsePolynomial r = work.sparse(set.weights());
    work.require(fill(r, seed, set.candidatesIn(set.freshHashCalls()), work));
    return r;
  }

  /** Unlike in EESS #1, the seed is not hashed first. Returns a mask: false if they run out. */
  private int fill(SparsePolynomial r, Seed seed, int candidates, Workspace work) {
    byte[] stream = seed.expand(candidates * set.candidateBytes());
    if (work.multiplier().showsPositions() && !r.weights().isProductForm()) {
      return TableSampler.draw(set, stream, candidates, r, work);
    }
    int width = Byte.SIZE * set.candidateBytes();
    if (set.candidateBits() < width) {
      widen(stream);
    }
    return work.conversions().drawPositions(stream, candidates, width, set.ring().n(), r);
  }

  /**
   * A candidate is the low c bits of two bytes, but the kernel reads all 16. So one that is to be
   * dropped becomes 2^16 - 1, which the kernel drops for any odd N. The stream of SHA-1 may end in
   * half a word, which the last step takes with a half that is already done.
   */
  private void widen(byte[] stream) {
    int range = 1 << set.candidateBits();
    long lowBits = (range - 1) * EACH_OF_FOUR;
    long toTopBit = (0x8000 - (range - range % set.ring().n())) * EACH_OF_FOUR;
    for (int from = 0; from < stream.length; from += Long.BYTES) {
      int at = Math.min(from, stream.length - Long.BYTES);
      long four = Words.get(stream, at) & lowBits;
      long dropped = (four + toTopBit) >>> 15 & EACH_OF_FOUR;
      Words.put(stream, at, four | dropped * 0xffff);
    }
  }
}
