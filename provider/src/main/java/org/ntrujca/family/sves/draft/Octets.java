package org.ntrujca.family.sves.draft;

/** The drafts' conversions between numbers and bytes. All are constant time. */
final class Octets {
  private Octets() {}

  /** Writes each number as one byte, or as two with the high one first. */
  static void writeNumbers(short[] numbers, int width, byte[] bytes) {
    for (int i = 0; i < numbers.length; i++) {
      bytes[width * i] = (byte) (numbers[i] >> Byte.SIZE);
      bytes[width * i + width - 1] = (byte) numbers[i];
    }
  }

  /** Undoes {@link #writeNumbers}. A number of 2^15 or more comes out negative. */
  static void readNumbers(byte[] bytes, int offset, int width, short[] numbers) {
    for (int i = 0; i < numbers.length; i++) {
      int high = width == 2 ? bytes[offset + width * i] << Byte.SIZE : 0;
      numbers[i] = (short) (high | (bytes[offset + width * i + width - 1] & 0xff));
    }
  }

  /** BRE2OSP of a polynomial modulo 2: eight coefficients to a byte, the first in its low bit. */
  static void writeBits(short[] polynomial, byte[] bytes) {
    for (int from = 0; from < polynomial.length; from += Byte.SIZE) {
      int bits = 0;
      for (int i = Math.min(from + Byte.SIZE, polynomial.length) - 1; i >= from; i--) {
        bits = 2 * bits + (polynomial[i] & 1);
      }
      bytes[from / Byte.SIZE] = (byte) bits;
    }
  }

  /** Adds, modulo 2, the binary polynomial that {@link #writeBits} would write as these bytes. */
  static void addBits(byte[] bytes, short[] polynomial) {
    for (int i = 0; i < polynomial.length; i++) {
      polynomial[i] = (short) (polynomial[i] ^ ((bytes[i >> 3] >> (i & 7)) & 1));
    }
  }
}
