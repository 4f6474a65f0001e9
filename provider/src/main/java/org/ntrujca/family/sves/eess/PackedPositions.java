package org.ntrujca.family.sves.eess;

import org.ntrujca.family.sves.SecretCodec;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Workspace;

/** The reference's first form of F: the positions of each part's 1s and then its -1s, packed. */
record PackedPositions(EessSet set) implements SecretCodec {
  @Override
  public int length() {
    return (set.weights().total() * set.ring().positionBits() + 7) / 8;
  }

  @Override
  public byte[] encode(SparsePolynomial bigF, Workspace work) {
    byte[] encoded = work.bytes(length());
    work.conversions().pack(bigF.terms(), set.ring().positionBits(), encoded);
    return encoded;
  }

  @Override
  public void readPositions(byte[] encoded, short[] positions, Workspace work) {
    work.conversions().unpack(encoded, set.ring().positionBits(), positions);
  }
}
