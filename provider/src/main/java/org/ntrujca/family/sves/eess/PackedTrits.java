package org.ntrujca.family.sves.eess;

import org.ntrujca.family.sves.Mask;
import org.ntrujca.family.sves.SecretCodec;
import org.ntrujca.family.sves.TermOrder;
import org.ntrujca.kernel.portable.codec.LowFirst;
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
    return LowFirst.lengthOfTrits(ring.n());
  }

  @Override
  public byte[] encode(SparsePolynomial bigF, Workspace work) {
    byte[] encoded = work.bytes(length());
    LowFirst.writeTrits(work.trits(work.expand(bigF, ring.q()), ring.q()), encoded);
    return encoded;
  }

  @Override
  public void readPositions(byte[] encoded, short[] positions, Workspace work) {
    short[] trits = work.zero();
    work.conversions().addMask(encoded, encoded.length, Mask.ADD, trits); // the same digits
    TermOrder.listPositions(trits, positions, work);
  }
}
