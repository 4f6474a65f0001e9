package org.ntrujca.kernel.portable;

import java.util.Arrays;
import org.ntrujca.ring.Masks;

/** Three bits as two trits, and back. */
final class TritPairs {
  private TritPairs() {}

  static void fromBits(byte[] block, short[] trits) {
    short[] groups = new short[(trits.length - 1) / 2];
    Packing.unpack(block, 3, groups);
    for (int i = 0; i < groups.length; i++) {
      trits[2 * i] = (short) Coefficients.toTrit(groups[i] * 3 >> 3);
      trits[2 * i + 1] = (short) Coefficients.toTrit(groups[i]);
    }
    Arrays.fill(trits, 2 * groups.length, trits.length, (short) 0);
    Arrays.fill(groups, (short) 0);
  }

  static int toBits(short[] trits, byte[] block) {
    short[] groups = new short[(trits.length - 1) / 2];
    int illegal = 0;
    for (int i = 0; i < groups.length; i++) {
      int v = 3 * digit(trits[2 * i]) + digit(trits[2 * i + 1]);
      illegal |= v >> 3;
      groups[i] = (short) (v - (v >> 3));
    }
    Packing.pack(groups, 3, block);
    Arrays.fill(groups, (short) 0);
    return Masks.isZero(illegal);
  }

  private static int digit(int trit) {
    return trit + (3 & (trit >> 31));
  }
}
