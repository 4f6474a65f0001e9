package org.ntrujca.scheme.iit;

import java.math.BigInteger;
import java.util.Arrays;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.params.IitSet;
import org.ntrujca.scheme.sves.Packing;

/**
 * The paper's second method: the integer a[0] + a[1]·q + ... + a[n-1]·q^(n-1), high byte first.
 *
 * <p>Both directions halve the digits recursively, which takes a few long products or divisions
 * where Horner's rule takes n. The time depends on the digits, so this serves only for public keys
 * and finished ciphertexts.
 */
final class RadixPacking implements Packing {
  /** As q < 2^14, so many digits fit in a long. */
  private static final int DIGITS_PER_LONG = 4;

  private final int q;
  private final int length;

  /** Entry k is q^(4·2^k). */
  private final BigInteger[] powers;

  RadixPacking(IitSet set) {
    q = set.ring().q();
    length = set.ciphertextLength();
    powers = new BigInteger[level(set.ring().n()) + 1];
    powers[0] = BigInteger.valueOf(q).pow(DIGITS_PER_LONG);
    for (int k = 1; k < powers.length; k++) {
      powers[k] = powers[k - 1].multiply(powers[k - 1]);
    }
  }

  @Override
  public int length() {
    return length;
  }

  @Override
  public void pack(Conversions conversions, short[] element, byte[] packed) {
    byte[] signed = join(element, 0, element.length).toByteArray();
    int count = Math.min(signed.length, length); // a longer one starts with a zero for its sign
    Arrays.fill(packed, 0, length - count, (byte) 0);
    System.arraycopy(signed, signed.length - count, packed, length - count, count);
  }

  @Override
  public boolean unpack(Conversions conversions, byte[] packed, short[] element) {
    return split(new BigInteger(1, packed), element, 0, element.length);
  }

  /** The number that has {@code count} digits from {@code from} on. */
  private BigInteger join(short[] digits, int from, int count) {
    if (count <= DIGITS_PER_LONG) {
      long number = 0;
      for (int i = from + count - 1; i >= from; i--) {
        number = number * q + digits[i];
      }
      return BigInteger.valueOf(number);
    }
    int level = level(count);
    int low = DIGITS_PER_LONG << level;
    BigInteger high = join(digits, from + low, count - low);
    return high.multiply(powers[level]).add(join(digits, from, low));
  }

  /** Undoes {@link #join}. Returns false if the number has more digits than that. */
  private boolean split(BigInteger number, short[] digits, int from, int count) {
    if (count <= DIGITS_PER_LONG) {
      long rest = number.longValue();
      for (int i = from; i < from + count; i++) {
        digits[i] = (short) (rest % q);
        rest /= q;
      }
      return number.bitLength() < Long.SIZE && rest == 0;
    }
    int level = level(count);
    int low = DIGITS_PER_LONG << level;
    BigInteger[] halves = number.divideAndRemainder(powers[level]);
    return split(halves[0], digits, from + low, count - low) && split(halves[1], digits, from, low);
  }

  /** The largest k for which 4·2^k is less than the count. */
  private static int level(int count) {
    return Integer.SIZE - 1 - Integer.numberOfLeadingZeros((count - 1) / DIGITS_PER_LONG);
  }
}
