package org.ntrujca.kernel.portable.codec;

import org.ntrujca.ring.Bounds;
import org.ntrujca.ring.Masks;

/**
 * Passes that treat every coefficient alike. JDK 17 vectorises a right shift of shorts only
 * straight after a load, hence the several loops where one would do.
 */
public final class Coefficients {
  /** One sum holds two counts: bit 0 is set in both 1 and -1, and bit 16 only in -1. */
  private static final int COUNTED_BITS = 0x1_0001;

  private Coefficients() {}

  /** Moves n coefficients into [-q/2, q/2), in another array. Negative ones stay as they are. */
  public static void centre(short[] element, int q, short[] centred, int n) {
    int highest = (q - 1) / 2;
    for (int i = 0; i < n; i++) {
      centred[i] = (short) (highest - element[i]);
    }
    for (int i = 0; i < n; i++) {
      centred[i] = (short) (element[i] - (q & (centred[i] >> 15)));
    }
  }

  public static void centreModulo3(short[] element, int q, short[] trits) {
    Bounds.require("q", q, 2, 1 << 14);
    centre(element, q, trits, element.length);
    reduceToTrits(trits, 0);
  }

  /**
   * Replaces each number by the trit congruent to x = number + addend, for x in [-2^13, 2^13).
   * Modulo 2^16, x·(2^16 - 1)/3 is within 2731 of its trit times 2^16/3, so after adding 2^13 - 1
   * the top two bits are that trit.
   */
  public static void reduceToTrits(short[] numbers, int addend) {
    int offset = addend * 0x5555 + (1 << 13) - 1;
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = (short) (numbers[i] * 0x5555 + offset);
    }
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = (short) (numbers[i] >> 14);
    }
  }

  public static int countRarest(short[] trits) {
    Bounds.require("The number of trits", trits.length, 0, 0xffff);
    int counts = trits.length % 2 == 0 ? 0 : trits[trits.length - 1] & COUNTED_BITS;
    int oddCounts = 0; // a second sum, so that additions need not wait for each other
    for (int i = 1; i < trits.length; i += 2) {
      counts += trits[i - 1] & COUNTED_BITS;
      oddCounts += trits[i] & COUNTED_BITS;
    }
    counts += oddCounts;
    int nonZero = counts & 0xffff;
    int negative = counts >>> 16;
    return min(trits.length - nonZero, min(negative, nonZero - negative));
  }

  public static int equal(short[] a, short[] b) {
    int difference = a.length % 2 == 0 ? 0 : a[a.length - 1] ^ b[a.length - 1];
    int oddDifference = 0;
    for (int i = 1; i < a.length; i += 2) {
      difference |= a[i - 1] ^ b[i - 1];
      oddDifference |= a[i] ^ b[i];
    }
    return Masks.isZero(difference | oddDifference);
  }

  private static int min(int x, int y) {
    return Masks.select(Masks.less(x, y), x, y);
  }
}
