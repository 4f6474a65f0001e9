package org.ntrujca.kernels.dialect;

import java.util.ArrayList;
import java.util.List;
import org.ntrujca.family.sves.dialect.DialectSet;

/** The changes to a ciphertext that the three libraries may overlook. */
public final class Alterations {
  private Alterations() {}

  /** Against check C2. Every set has a spare bit at the top of its last byte. */
  public static byte[] withSpareBit(byte[] ciphertext) {
    byte[] altered = ciphertext.clone();
    altered[altered.length - 1] |= (byte) 0x80;
    return altered;
  }

  /** Against check C5: the trit outside the message block becomes each of the other two. */
  public static List<byte[]> withOtherSpareTrit(DialectSet set, byte[] ciphertext) {
    int position = set.maxM1() > 0 ? 0 : set.ring().n() - 1;
    List<byte[]> altered = new ArrayList<>();
    for (int step : new int[] {-2, -1, 1, 2}) {
      int[] e = Elements.unpack(set, ciphertext);
      e[position] += step;
      altered.add(Elements.pack(e));
    }
    return altered;
  }
}
