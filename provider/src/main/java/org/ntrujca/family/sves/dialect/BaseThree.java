package org.ntrujca.family.sves.dialect;

import java.math.BigInteger;
import org.ntrujca.family.sves.SecretCodec;
import org.ntrujca.family.sves.TermOrder;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Workspace;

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
  public byte[] encode(SparsePolynomial bigF, Workspace work) {
    short[] element = work.expand(bigF, ring.q());
    byte[] digits = work.bytes(groups);
    for (int i = ring.n() - 1; i >= 0; i--) {
      int at = groups - 1 - i / GROUP;
      digits[at] = (byte) (3 * digits[at] + ring.centre(element[i]) + 1);
    }
    return convert(digits, GROUP_BASE, BYTE_BASE, work.bytes(length));
  }

  @Override
  public void readPositions(byte[] encoded, short[] positions, Workspace work) {
    byte[] digits = convert(encoded, BYTE_BASE, GROUP_BASE, work.bytes(groups));
    short[] trits = work.zero();
    for (int i = 0; i < trits.length; i++) {
      int at = groups - 1 - i / GROUP;
      int rest = quotient(digits[at] & 0xff, reciprocal(3));
      trits[i] = (short) ((digits[at] & 0xff) - 3 * rest - 1);
      digits[at] = (byte) rest;
    }
    TermOrder.listPositions(trits, positions, work);
  }

  /** Horner's rule on big-endian digits, into zeros. What does not fit those is dropped. */
  private static byte[] convert(byte[] digits, int from, int to, byte[] result) {
    long reciprocal = reciprocal(to);
    for (byte digit : digits) {
      int carry = digit & 0xff;
      for (int i = result.length - 1; i >= 0; i--) {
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
