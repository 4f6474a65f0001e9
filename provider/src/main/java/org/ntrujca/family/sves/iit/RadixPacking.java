package org.ntrujca.family.sves.iit;

import java.math.BigInteger;
import org.ntrujca.family.sves.Packing;
import org.ntrujca.kernel.Conversions;

/**
 * The paper's second method: the integer a[0] + a[1]·q + ... + a[n-1]·q^(n-1), high byte first.
 *
 * <p>Each direction gathers its digits into longs, and changes their base by Horner's rule. The
 * time depends on the digits, so this serves only for public keys and finished ciphertexts.
 */
final class RadixPacking implements Packing {
  /** Every q lies between 2^11 and 2^13.5, so q^4 lies between 2^44 and 2^54. */
  private static final int COEFFICIENTS_PER_GROUP = 4;

  // A change must more than double the base: it goes from 2^40 to q^4, or from q^4 to 2^56.
  private static final int BYTES_PER_SMALL_GROUP = 5;
  private static final int BYTES_PER_LARGE_GROUP = 7;

  private final int q;
  private final int length;
  private final BaseChange toBytes;
  private final BaseChange toCoefficients;

  RadixPacking(IitSet set) {
    q = set.ring().q();
    length = set.ciphertextLength();
    long groupBase = BigInteger.valueOf(q).pow(COEFFICIENTS_PER_GROUP).longValueExact();
    toBytes = new BaseChange(groupBase, 1L << (Byte.SIZE * BYTES_PER_LARGE_GROUP));
    toCoefficients = new BaseChange(1L << (Byte.SIZE * BYTES_PER_SMALL_GROUP), groupBase);
  }

  @Override
  public int length() {
    return length;
  }

  @Override
  public void pack(Conversions conversions, short[] element, byte[] packed) {
    long[] groups = groupsFor(element.length, COEFFICIENTS_PER_GROUP);
    for (int i = element.length - 1; i >= 0; i--) {
      int at = i / COEFFICIENTS_PER_GROUP;
      groups[at] = groups[at] * q + element[i];
    }
    long[] number = groupsFor(length, BYTES_PER_LARGE_GROUP);
    toBytes.convert(groups, number);
    for (int i = 0; i < length; i++) {
      int at = i / BYTES_PER_LARGE_GROUP;
      packed[length - 1 - i] = (byte) number[at];
      number[at] >>= Byte.SIZE;
    }
  }

  @Override
  public boolean unpack(Conversions conversions, byte[] packed, short[] element) {
    long[] groups = groupsFor(length, BYTES_PER_SMALL_GROUP);
    for (int i = length - 1; i >= 0; i--) {
      int at = i / BYTES_PER_SMALL_GROUP;
      groups[at] = groups[at] << Byte.SIZE | Byte.toUnsignedLong(packed[length - 1 - i]);
    }
    // The bytes hold less than 256·q^n, so at most one digit too many.
    long[] number = groupsFor(element.length + 1, COEFFICIENTS_PER_GROUP);
    toCoefficients.convert(groups, number);
    for (int i = 0; i < element.length; i++) {
      int at = i / COEFFICIENTS_PER_GROUP;
      element[i] = (short) (number[at] % q);
      number[at] /= q;
    }
    return number[number.length - 1] == 0;
  }

  private static long[] groupsFor(int count, int perGroup) {
    return new long[(count + perGroup - 1) / perGroup];
  }

  /**
   * From digits in one base to digits in another, both lowest first.
   *
   * @param to more than 2·from, and at most 2^60
   * @param ratio floor(2^64·from / to)
   */
  private record BaseChange(long from, long to, long ratio) {
    BaseChange(long from, long to) {
      this(
          from,
          to,
          BigInteger.valueOf(from)
              .shiftLeft(Long.SIZE)
              .divide(BigInteger.valueOf(to))
              .longValueExact());
    }

    /** The result must start as zeros, and have room for the number. */
    void convert(long[] digits, long[] result) {
      int used = 0;
      for (int i = digits.length - 1; i >= 0; i--) {
        long carry = multiplyAndAdd(result, used, digits[i]);
        if (carry != 0) {
          result[used++] = carry;
        }
      }
      for (int i = 0; i < result.length - 1; i++) {
        result[i + 1] += result[i] / to;
        result[i] %= to;
      }
    }

    /**
     * number = number·from + digit; returns what carries out. A carry moves only one place, so that
     * no step waits for the one before. Places then stay below 4·to: the quotient, which is below
     * 4·from <= 2·to, is short by at most 1, and so leaves a remainder below 2·to.
     */
    private long multiplyAndAdd(long[] number, int places, long digit) {
      long carry = digit;
      for (int i = 0; i < places; i++) {
        long quotient = Math.multiplyHigh(number[i], ratio);
        number[i] = number[i] * from - quotient * to + carry;
        carry = quotient;
      }
      return carry;
    }
  }
}
