package org.ntrujca.family.sves.draft;

import org.ntrujca.family.sves.Blinding;
import org.ntrujca.family.sves.Seed;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Workspace;

/**
 * The paper's G: BPGM1 for a binary r and BPGM2 for product form, both on IGF-MGF1.
 *
 * <p>In decryption the seed depends on F, so the number of hash calls that r needs must not show.
 * The set's fixed count is therefore always computed, and always scanned to its end.
 */
record BinaryBlinding(DraftSet set) implements Blinding {
  @Override
  public SparsePolynomial draw(Seed seed, Workspace work) {
    SparsePolynomial r = work.sparse(set.weights());
    int candidates = set.candidates();
    while (fill(r, seed, candidates, work) == 0) { // less than once in 2^k
      candidates += set.candidates();
    }
    return r;
  }

  /** Unlike in EESS #1, the seed is not hashed first. Returns a mask: false if they run out. */
  private int fill(SparsePolynomial r, Seed seed, int candidates, Workspace work) {
    int width = set.candidateBits();
    byte[] stream = seed.expand(candidates * set.candidateBytes());
    byte[] packed = width % Byte.SIZE == 0 ? stream : withoutGaps(stream, candidates, work);
    return work.conversions().drawPositions(packed, candidates, width, set.ring().n(), r);
  }

  /** A candidate is the low c bits of whole bytes, but the kernel reads c bits after c bits. */
  private byte[] withoutGaps(byte[] stream, int candidates, Workspace work) {
    short[] numbers = work.shorts(candidates);
    Octets.readNumbers(stream, 0, set.candidateBytes(), numbers);
    byte[] packed = work.bytes((candidates * set.candidateBits() + 7) / 8);
    work.conversions().pack(numbers, set.candidateBits(), packed);
    return packed;
  }
}
