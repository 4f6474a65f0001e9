package org.ntrujca.avr;

/** Edits values that are packed high bit first, as in keys and ciphertexts. */
final class Packed {
  static final int COEFFICIENT_BITS = 11;

  private Packed() {}

  static int read(byte[] bytes, int firstBit, int width) {
    int value = 0;
    for (int bit = firstBit; bit < firstBit + width; bit++) {
      value = (value << 1) | ((bytes[bit / 8] >> (7 - bit % 8)) & 1);
    }
    return value;
  }

  /** A copy in which the value is replaced by the low bits of another. */
  static byte[] with(byte[] bytes, int firstBit, int width, int value) {
    byte[] copy = bytes.clone();
    int change = read(bytes, firstBit, width) ^ value;
    for (int bit = firstBit + width - 1; bit >= firstBit; bit--, change >>= 1) {
      copy[bit / 8] ^= (byte) ((change & 1) << (7 - bit % 8));
    }
    return copy;
  }

  static byte[] addToCoefficient(byte[] polynomial, int index, int amount) {
    int firstBit = index * COEFFICIENT_BITS;
    int sum = read(polynomial, firstBit, COEFFICIENT_BITS) + amount;
    return with(polynomial, firstBit, COEFFICIENT_BITS, sum);
  }
}
