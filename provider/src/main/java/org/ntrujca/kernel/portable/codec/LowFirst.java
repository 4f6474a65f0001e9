package org.ntrujca.kernel.portable.codec;

import java.nio.ByteBuffer;

/** Numbers as the digits of little-endian integers, in constant time. */
public final class LowFirst {
  private static final int TRITS_IN_BYTE = 5;

  private LowFirst() {}

  /** Writes the low {@code width} bits (up to 16) of so many values, and zeros in spare bits. */
  public static void writeBits(short[] values, int from, int count, int width, ByteBuffer bytes) {
    long buffer = 0;
    int held = 0;
    for (int i = from; i < from + count; i++) {
      buffer |= (long) (values[i] & ((1 << width) - 1)) << held;
      held += width;
      if (held >= Integer.SIZE) {
        bytes.putInt(Integer.reverseBytes((int) buffer));
        buffer >>>= Integer.SIZE;
        held -= Integer.SIZE;
      }
    }
    for (; held > 0; held -= Byte.SIZE) {
      bytes.put((byte) buffer);
      buffer >>>= Byte.SIZE;
    }
  }

  /** Undoes {@link #writeBits}, and returns the spare bits. */
  public static int readBits(ByteBuffer bytes, int width, short[] values, int from, int count) {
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

  /** How many bytes so many trits take. */
  public static int lengthOfTrits(int count) {
    return (count + TRITS_IN_BYTE - 1) / TRITS_IN_BYTE;
  }

  /** Fills the bytes with five trits each, in base 3 and with 2 for -1. Missing trits are 0. */
  public static void writeTrits(short[] trits, byte[] bytes) {
    int last = bytes.length - 1;
    for (int j = 0, i = 0; j < last; j++, i += TRITS_IN_BYTE) {
      int low = digit(trits[i]) + 3 * digit(trits[i + 1]) + 9 * digit(trits[i + 2]);
      bytes[j] = (byte) (low + 27 * digit(trits[i + 3]) + 81 * digit(trits[i + 4]));
    }
    int digits = 0;
    for (int i = Math.min(TRITS_IN_BYTE * bytes.length, trits.length) - 1;
        i >= TRITS_IN_BYTE * last;
        i--) {
      digits = 3 * digits + digit(trits[i]);
    }
    bytes[last] = (byte) digits;
  }

  private static int digit(int trit) {
    return trit + (3 & (trit >> 1));
  }
}
