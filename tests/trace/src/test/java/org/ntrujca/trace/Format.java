package org.ntrujca.trace;

import java.math.BigInteger;
import org.bouncycastle.util.Arrays;
import org.bouncycastle.util.BigIntegers;

/** An SVES ciphertext as one integer, whose digits are its n coefficients modulo q. */
record Format(int n, int q, Packing packing) {
  /** The packings of {@code docs/formats.md}. */
  enum Packing {
    HIGH_BIT_FIRST,
    LOW_BIT_FIRST,
    WHOLE_BYTES,
    RADIX
  }

  /** The first coefficient that a bit of the message block affects. Only the drafts are binary. */
  int coefficientOf(int bit) {
    return packing == Packing.WHOLE_BYTES ? bit : bit / 3 * 2;
  }

  /** Returns the ciphertext with a step added to one coefficient. */
  byte[] add(byte[] ciphertext, int position, int step) {
    BigInteger number = new BigInteger(1, bigEndian(ciphertext));
    BigInteger unit = unit(position, ciphertext.length);
    int before = number.divide(unit).mod(base()).intValueExact();
    int change = Math.floorMod(before + step, q) - before;
    BigInteger changed = number.add(unit.multiply(BigInteger.valueOf(change)));
    return bigEndian(BigIntegers.asUnsignedByteArray(ciphertext.length, changed));
  }

  private BigInteger unit(int position, int length) {
    return switch (packing) {
      case LOW_BIT_FIRST, RADIX -> base().pow(position);
      case HIGH_BIT_FIRST, WHOLE_BYTES ->
          BigInteger.ONE.shiftLeft(Byte.SIZE * length).divide(base().pow(position + 1));
    };
  }

  private BigInteger base() {
    int bits = BigInteger.valueOf(q - 1L).bitLength();
    return BigInteger.valueOf(
        switch (packing) {
          case HIGH_BIT_FIRST, LOW_BIT_FIRST -> 1 << bits;
          case WHOLE_BYTES -> bits <= Byte.SIZE ? 1 << Byte.SIZE : 1 << Short.SIZE;
          case RADIX -> q;
        });
  }

  private byte[] bigEndian(byte[] bytes) {
    return packing == Packing.LOW_BIT_FIRST ? Arrays.reverse(bytes) : bytes;
  }
}
