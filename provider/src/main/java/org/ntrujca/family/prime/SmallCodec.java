package org.ntrujca.family.prime;

import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Ring;
import org.ntrujca.scheme.Workspace;

/** Small polynomials as bytes: each coefficient plus 1 fills two bits, lowest first. */
final class SmallCodec {
  /** The four ones that a byte's coefficients are raised by. */
  private static final int ONES = 0b01_01_01_01;

  private SmallCodec() {}

  static int length(Ring ring) {
    return (ring.n() + 3) / 4;
  }

  /** Every p is 1 modulo 4, so the last byte holds one coefficient. */
  static byte[] encode(short[] a, Workspace work) {
    int whole = a.length / 4;
    byte[] bytes = work.bytes(whole + 1);
    for (int i = 0; i < whole; i++) {
      bytes[i] =
          (byte) (ONES + a[4 * i] + 4 * a[4 * i + 1] + 16 * a[4 * i + 2] + 64 * a[4 * i + 3]);
    }
    bytes[whole] = (byte) (a[4 * whole] + 1);
    return bytes;
  }

  /**
   * Reads a polynomial from {@code offset} on. It is small whatever the bytes, but fails a check if
   * a field is 3 or a spare bit is set.
   */
  static short[] decode(byte[] bytes, int offset, Workspace work) {
    short[] a = work.zero();
    int faults = bytes[offset + a.length / 4] >> 2;
    for (int i = 0; i < a.length; i++) {
      int field = (bytes[offset + (i >> 2)] >> (2 * (i & 3))) & 3;
      int isThree = Masks.equal(field, 3);
      faults |= isThree;
      a[i] = (short) ((field - 1) & ~isThree);
    }
    work.require(Masks.isZero(faults));
    return a;
  }
}
