package org.ntrujca.kernel.portable;

/** Numbers of 1 to 16 bits, one after another, high bit first. */
final class Packing {
  private Packing() {}

  static void pack(short[] values, int width, byte[] packed) {
    int lowBits = (1 << width) - 1;
    int buffer = 0;
    int held = 0;
    int at = 0;
    for (short value : values) {
      buffer = buffer << width | (value & lowBits);
      for (held += width; held >= 8; held -= 8) {
        packed[at++] = (byte) (buffer >>> (held - 8));
      }
    }
    if (held > 0) {
      packed[at] = (byte) (buffer << (8 - held));
    }
  }

  static void unpack(byte[] packed, int width, short[] values) {
    int lowBits = (1 << width) - 1;
    int buffer = 0;
    int held = 0;
    int at = 0;
    for (int i = 0; i < values.length; i++) {
      for (; held < width; held += 8) {
        buffer = buffer << 8 | (packed[at++] & 0xff);
      }
      held -= width;
      values[i] = (short) ((buffer >>> held) & lowBits);
    }
  }
}
