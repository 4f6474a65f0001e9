package org.ntrujca.scheme.sves;

import org.ntrujca.kernel.Kernel;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Wipe;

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
  public byte[] encode(Kernel kernel, SparsePolynomial bigF) {
    short[] element = ring.zero();
    kernel.arithmetic(ring).expand(bigF, element);
    byte[] encoded = new byte[length()];
    for (int i = ring.n() - 1; i >= 0; i--) {
      int trit = ring.centre(element[i]);
      encoded[i / 5] = (byte) (3 * encoded[i / 5] + Masks.select(trit >> 31, 2, trit));
    }
    Wipe.all(element);
    return encoded;
  }

  @Override
  public void readPositions(Kernel kernel, byte[] encoded, short[] positions) {
    short[] trits = ring.zero();
    kernel.conversions().addMask(encoded, encoded.length, Mask.ADD, trits); // the same digits
    TermOrder.listPositions(kernel, trits, positions);
    Wipe.all(trits);
  }
}
