package org.ntrujca.kernel.portable;

import java.util.Arrays;
import org.ntrujca.ring.Masks;

/** MGF-TP-1: five trits from each byte below 3^5, without showing which bytes were dropped. */
final class TritMask {
  private TritMask() {}

  static int add(byte[] stream, int count, int sign, short[] trits) {
    int needed = (trits.length + 4) / 5;
    int[] items = new int[Math.max(count, needed)];
    int taken = 0;
    for (int i = 0; i < count; i++) {
      int value = stream[i] & 0xff;
      int kept = Masks.less(value, 243);
      items[i] = Compaction.item(kept, value, i - taken);
      taken -= kept;
    }
    Compaction.closeGaps(items, count - needed);
    for (int i = 0; i < needed; i++) {
      int rest = items[i] & 0xff;
      for (int j = 5 * i; j < Math.min(5 * i + 5, trits.length); j++) {
        trits[j] = (short) Coefficients.toTrit(trits[j] + sign * rest);
        rest = rest * 171 >>> 9; // 171 = ceil(2^9 / 3)
      }
    }
    Arrays.fill(items, 0);
    return ~Masks.less(taken, needed);
  }
}
