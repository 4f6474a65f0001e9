package org.ntrujca.family.sves.dialect;

import java.nio.ByteBuffer;
import org.ntrujca.family.sves.Packing;
import org.ntrujca.kernel.Conversions;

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
    write(element, 0, ByteBuffer.wrap(packed));
  }

  @Override
  public boolean unpack(Conversions unused, byte[] packed, short[] element) {
    return read(ByteBuffer.wrap(packed), element, 0) == 0;
  }

  /** Writes the values that start at {@code from}, in constant time. */
  void write(short[] values, int from, ByteBuffer bytes) {
    int buffer = 0;
    int held = 0;
    for (int i = from; i < from + count; i++) {
      buffer |= (values[i] & ((1 << width) - 1)) << held;
      for (held += width; held >= Byte.SIZE; held -= Byte.SIZE) {
        bytes.put((byte) buffer);
        buffer >>>= Byte.SIZE;
      }
    }
    if (held > 0) {
      bytes.put((byte) buffer);
    }
  }

  /** Undoes {@link #write}, in constant time. Returns the spare bits. */
  int read(ByteBuffer bytes, short[] values, int from) {
    int buffer = 0;
    int held = 0;
    for (int i = from; i < from + count; i++) {
      for (; held < width; held += Byte.SIZE) {
        buffer |= (bytes.get() & 0xff) << held;
      }
      values[i] = (short) (buffer & ((1 << width) - 1));
      buffer >>>= width;
      held -= width;
    }
    return buffer;
  }
}
