package org.ntrujca.kernel.portable.codec;

import org.ntrujca.ring.Bounds;
import org.ntrujca.ring.Words;

/**
 * Numbers of 1 to 16 bits, one after another, high bit first. Four numbers, a <i>quad</i>, start on
 * a half byte and so lie within the eight bytes that one access moves.
 */
public final class BitFields {
  private BitFields() {}

  public static void pack(short[] values, int width, byte[] packed) {
    Bounds.require("The width", width, 1, Short.SIZE - 1);
    if (width == 2) {
      packTwoBits(values, packed);
    } else if (width == 11) {
      packQuads(values, 11, packed); // of every ciphertext: the JIT makes the shifts constant
    } else {
      packQuads(values, width, packed);
    }
  }

  private static void packQuads(short[] values, int width, byte[] packed) {
    int quadBits = 4 * width;
    int halfByte = quadBits & 7;
    int i = 0;
    int at = 0;
    for (; i + 8 <= values.length && at + width / 2 + 8 <= packed.length; i += 8, at += width) {
      long first = quad(values, i, width);
      long second = first << quadBits | quad(values, i + 4, width);
      Words.put(packed, at, first << (64 - quadBits));
      Words.put(packed, at + width / 2, second << (64 - quadBits - halfByte));
    }
    packOneByOne(values, i, width, packed, at);
  }

  public static void unpack(byte[] packed, int width, short[] values, int count) {
    Bounds.require("The width", width, 1, Short.SIZE);
    if (width == 11) {
      unpackQuads(packed, 11, values, count);
    } else {
      unpackQuads(packed, width, values, count);
    }
  }

  private static void unpackQuads(byte[] packed, int width, short[] values, int count) {
    int lowBits = (1 << width) - 1;
    int lastQuad = Math.min(count - 4, 8 * (packed.length - Long.BYTES) / width - 1);
    int i = 0;
    for (int bit = 0; i <= lastQuad; i += 4, bit += 4 * width) {
      long quad = Words.get(packed, bit >> 3) >>> (64 - 4 * width - (bit & 7));
      values[i] = (short) (quad >>> (3 * width) & lowBits);
      values[i + 1] = (short) (quad >>> (2 * width) & lowBits);
      values[i + 2] = (short) (quad >>> width & lowBits);
      values[i + 3] = (short) (quad & lowBits);
    }
    for (; i < count; i++) {
      values[i] = (short) (bitsFrom(packed, i * width) >>> (64 - width));
    }
  }

  /** The rest of the eight bytes that begin with the given bit's, from that bit, then zeros. */
  public static long bitsFrom(byte[] bytes, int bit) {
    int at = bit >> 3;
    if (at + Long.BYTES <= bytes.length) {
      return Words.get(bytes, at) << (bit & 7);
    }
    long bits = 0;
    for (int i = bytes.length - 1; i >= at; i--) {
      bits = bits >>> 8 | (long) bytes[i] << 56;
    }
    return bits << (bit & 7);
  }

  private static long quad(short[] values, int i, int width) {
    int lowBits = (1 << width) - 1;
    int front = (values[i] & lowBits) << width | (values[i + 1] & lowBits);
    int back = (values[i + 2] & lowBits) << width | (values[i + 3] & lowBits);
    return (long) front << (2 * width) | back;
  }

  /** The seed of every mask has this width, at which a quad is a byte. */
  private static void packTwoBits(short[] values, byte[] packed) {
    int whole = values.length / 4;
    for (int at = 0; at < whole; at++) {
      packed[at] = (byte) quad(values, 4 * at, 2);
    }
    packOneByOne(values, 4 * whole, 2, packed, whole);
  }

  private static void packOneByOne(short[] values, int from, int width, byte[] packed, int to) {
    int at = to;
    int buffer = 0;
    int held = 0;
    for (int i = from; i < values.length; i++) {
      buffer = buffer << width | (values[i] & ((1 << width) - 1));
      for (held += width; held >= 8; held -= 8) {
        packed[at++] = (byte) (buffer >>> (held - 8));
      }
    }
    if (held > 0) {
      packed[at] = (byte) (buffer << (8 - held));
    }
  }
}
