package org.ntrujca.kernel.portable;

import org.ntrujca.ring.Masks;

/** Passes that treat every coefficient alike. */
final class Coefficients {
  private Coefficients() {}

  /** The trit congruent to a number in [-2^13, 2^13]; 10923 is 2^15 / 3, rounded. */
  static int toTrit(int value) {
    return value - 3 * ((value * 10923 + (1 << 14)) >> 15);
  }

  static void centreModulo3(short[] element, int q, short[] trits) {
    int highest = (q - 1) / 2;
    for (int i = 0; i < element.length; i++) {
      trits[i] = (short) toTrit(element[i] - (q & Masks.less(highest, element[i])));
    }
  }

  static int countRarest(short[] trits) {
    int nonZero = 0;
    int negative = 0;
    for (short trit : trits) {
      nonZero += trit & 1;
      negative -= trit >> 1;
    }
    return min(trits.length - nonZero, min(negative, nonZero - negative));
  }

  static int equal(short[] a, short[] b) {
    int difference = 0;
    for (int i = 0; i < a.length; i++) {
      difference |= a[i] ^ b[i];
    }
    return Masks.isZero(difference);
  }

  private static int min(int x, int y) {
    return Masks.select(Masks.less(x, y), x, y);
  }
}
