package org.ntrujca.scheme.draft;

import org.ntrujca.kernel.Conversions;
import org.ntrujca.params.DraftSet;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.sves.Blinding;
import org.ntrujca.scheme.sves.Seed;

/**
 * The paper's G: BPGM1 for a binary r and BPGM2 for product form, both on IGF-MGF1.
 *
 * <p>In decryption the seed depends on F, so the number of hash calls that r needs must not show.
 * The set's fixed count is therefore always computed, and always scanned to its end.
 */
final class BinaryBlinding implements Blinding {
  private final DraftSet set;
  private final Conversions conversions;

  BinaryBlinding(DraftSet set, Conversions conversions) {
    this.set = set;
    this.conversions = conversions;
  }

  @Override
  public int sample(Seed seed, SparsePolynomial r) {
    int candidates = set.candidates();
    while (draw(seed, candidates, r) == 0) { // less than once in 2^k
      candidates += set.candidates();
    }
    return Masks.TRUE;
  }

  /** Nothing outlives a call. */
  @Override
  public void wipe() {}

  private int draw(Seed seed, int candidates, SparsePolynomial r) {
    byte[] stream = new byte[candidates * set.candidateBytes()];
    Mgf1.fill(set.hash(), seed, stream);
    if (set.candidateBits() % Byte.SIZE != 0) {
      closeGaps(stream, candidates);
    }
    int enough =
        conversions.drawPositions(stream, candidates, set.candidateBits(), set.ring().n(), r);
    Wipe.all(stream);
    return enough;
  }

  /** A candidate is the low c bits of whole bytes, but the kernel reads c bits after c bits. */
  private void closeGaps(byte[] stream, int candidates) {
    short[] numbers = new short[candidates];
    byte[] packed = new byte[(candidates * set.candidateBits() + 7) / 8];
    Octets.readNumbers(stream, 0, set.candidateBytes(), numbers);
    conversions.pack(numbers, set.candidateBits(), packed);
    System.arraycopy(packed, 0, stream, 0, packed.length);
    Wipe.all(numbers);
    Wipe.all(packed);
  }
}
