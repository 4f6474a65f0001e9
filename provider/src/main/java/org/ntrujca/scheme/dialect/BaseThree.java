package org.ntrujca.scheme.dialect;

import java.math.BigInteger;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.params.DialectSet;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.sves.SecretCodec;
import org.ntrujca.scheme.sves.TermOrder;

/**
 * A flat F as the big-endian integer Σ (F[i] + 1)·3^i. {@code BigInteger} is not constant time, so
 * this converts between bases itself, five trits at a time.
 */
final class BaseThree implements SecretCodec {
  private static final int GROUP = 5;
  private static final int GROUP_BASE = 243;
  private static final int BYTE_BASE = 256;

  private final Ring ring;
  private final int groups;
  private final int length;

  BaseThree(DialectSet set) {
    ring = set.ring();
    groups = (ring.n() + GROUP - 1) / GROUP;
    length = (BigInteger.valueOf(3).pow(ring.n()).bitLength() + 7) / 8;
  }

  @Override
  public int length() {
    return length;
  }

  @Override
  public byte[] encode(Kernel kernel, SparsePolynomial bigF) {
    short[] element = ring.zero();
    kernel.arithmetic(ring).expand(bigF, element);
    byte[] digits = new byte[groups];
    for (int i = ring.n() - 1; i >= 0; i--) {
      int at = groups - 1 - i / GROUP;
      digits[at] = (byte) (3 * digits[at] + ring.centre(element[i]) + 1);
    }
    byte[] encoded = convert(digits, GROUP_BASE, BYTE_BASE, length);
    Wipe.all(element);
    Wipe.all(digits);
    return encoded;
  }

  @Override
  public void readPositions(Kernel kernel, byte[] encoded, short[] positions) {
    byte[] digits = convert(encoded, BYTE_BASE, GROUP_BASE, groups);
    short[] trits = ring.zero();
    for (int i = 0; i < trits.length; i++) {
      int at = groups - 1 - i / GROUP;
      int rest = quotient(digits[at] & 0xff, reciprocal(3));
      trits[i] = (short) ((digits[at] & 0xff) - 3 * rest - 1);
      digits[at] = (byte) rest;
    }
    TermOrder.listPositions(kernel, trits, positions);
    Wipe.all(digits);
    Wipe.all(trits);
  }

  /** Horner's rule on big-endian digits. What does not fit the result is dropped. */
  private static byte[] convert(byte[] digits, int from, int to, int resultLength) {
    long reciprocal = reciprocal(to);
    byte[] result = new byte[resultLength];
    for (byte digit : digits) {
      int carry = digit & 0xff;
      for (int i = resultLength - 1; i >= 0; i--) {
        int value = (result[i] & 0xff) * from + carry;
        carry = quotient(value, reciprocal);
        result[i] = (byte) (value - carry * to);
      }
    }
    return result;
  }

  private static long reciprocal(int divisor) {
    return (1L << 32) / divisor + 1;
  }

  /** Exact while value·divisor < 2^32; here it is below 2^24. */
  private static int quotient(int value, long reciprocal) {
    return (int) ((value * reciprocal) >>> 32);
  }
}
