package org.ntrujca.family.sves.eess;

import org.ntrujca.family.sves.Mask;
import org.ntrujca.family.sves.SecretCodec;
import org.ntrujca.family.sves.TermOrder;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Workspace;

/**
 * The reference's other form, for a flat F: its coefficients modulo 3, five to a byte, lowest
 * first.
 */
record PackedTrits(Ring ring) implements SecretCodec {
  @Override
  public int length() {
    return (ring.n() + 4) / 5;
  }

  @Override
  public byte[] encode(SparsePolynomial bigF, Workspace work) {
    short[] element = work.expand(bigF, ring.q());
    byte[] encoded = work.bytes(length());
    for (int i = ring.n() - 1; i >= 0; i--) {
      int trit = ring.centre(element[i]);
      encoded[i / 5] = (byte) (3 * encoded[i / 5] + Masks.select(trit >> 31, 2, trit));
    }
    return encoded;
  }

  @Override
  public void readPositions(byte[] encoded, short[] positions, Workspace work) {
    short[] trits = work.zero();
    work.conversions().addMask(encoded, encoded.length, Mask.ADD, trits); // the same digits
    TermOrder.listPositions(trits, positions, work);
  }
}
