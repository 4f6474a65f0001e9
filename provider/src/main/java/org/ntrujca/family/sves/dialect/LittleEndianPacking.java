package org.ntrujca.family.sves.dialect;

import java.nio.ByteBuffer;
import org.ntrujca.family.sves.Packing;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.kernel.portable.codec.LowFirst;

/** The low bits of some values as one integer, lowest value and lowest byte first. */
final class LittleEndianPacking implements Packing {
  private final int count;
  private final int width;

  LittleEndianPacking(int count, int width) {
    this.count = count;
    this.width = width;
  }

  @Override
  public int length() {
    return (count * width + 7) / 8;
  }

  @Override
  public void pack(Conversions unused, short[] element, byte[] packed) {
    LowFirst.writeBits(element, 0, count, width, ByteBuffer.wrap(packed));
  }

  @Override
  public boolean unpack(Conversions unused, byte[] packed, short[] element) {
    return LowFirst.readBits(ByteBuffer.wrap(packed), width, element, 0, count) == 0;
  }
}
