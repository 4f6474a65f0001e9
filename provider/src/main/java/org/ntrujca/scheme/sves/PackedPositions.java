package org.ntrujca.scheme.sves;

import org.ntrujca.kernel.Kernel;
import org.ntrujca.params.EessSet;
import org.ntrujca.ring.SparsePolynomial;

/** The reference's first form of F: the positions of each part's 1s and then its -1s, packed. */
record PackedPositions(EessSet set) implements SecretCodec {
  @Override
  public int length() {
    return (set.weights().total() * set.ring().positionBits() + 7) / 8;
  }

  @Override
  public byte[] encode(Kernel kernel, SparsePolynomial bigF) {
    byte[] encoded = new byte[length()];
    kernel.conversions().pack(bigF.terms(), set.ring().positionBits(), encoded);
    return encoded;
  }

  @Override
  public void readPositions(Kernel kernel, byte[] encoded, short[] positions) {
    kernel.conversions().unpack(encoded, set.ring().positionBits(), positions);
  }
}
