package org.ntrujca.family.sves;

import org.ntrujca.kernel.Conversions;

/** The standard's packing: the low bits of n coefficients in a row, high bit first. */
public final class BitPacking implements Packing {
  private final int n;
  private final int width;

  public BitPacking(int n, int width) {
    this.n = n;
    this.width = width;
  }

  @Override
  public int length() {
    return (n * width + 7) / 8;
  }

  @Override
  public void pack(Conversions conversions, short[] element, byte[] packed) {
    conversions.pack(element, width, packed);
  }

  @Override
  public boolean unpack(Conversions conversions, byte[] packed, short[] element) {
    conversions.unpack(packed, width, element);
    return endsInZeros(packed, n * width);
  }

  /** Whether the bits that fill up the last byte, after so many, are zero. */
  static boolean endsInZeros(byte[] packed, int bits) {
    return (packed[(bits - 1) / Byte.SIZE] & ((1 << (-bits & 7)) - 1)) == 0;
  }
}
