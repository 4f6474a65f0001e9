package org.ntrujca.kernels.dialect;

import java.util.Arrays;
import java.util.BitSet;
import org.ntrujca.family.sves.dialect.DialectSet;

/** Ring elements as the dialects pack them: eleven bits each, low bit first. */
public final class Elements {
  private static final int WIDTH = 11;

  private Elements() {}

  public static int[] unpack(DialectSet set, byte[] packed) {
    BitSet bits = BitSet.valueOf(packed);
    int[] element = new int[set.ring().n()];
    bits.stream().forEach(bit -> element[bit / WIDTH] |= 1 << (bit % WIDTH));
    return element;
  }

  /** Reduces modulo 2048. */
  public static byte[] pack(int[] element) {
    BitSet bits = new BitSet();
    for (int bit = 0; bit < WIDTH * element.length; bit++) {
      bits.set(bit, ((element[bit / WIDTH] >> (bit % WIDTH)) & 1) != 0);
    }
    return Arrays.copyOf(bits.toByteArray(), (WIDTH * element.length + 7) / 8);
  }
}
