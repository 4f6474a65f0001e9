package org.ntrujca.family.prime;

import org.ntrujca.scheme.Workspace;

/** Between p digits of one radix, which is below 2^14, and bytes. */
interface DigitCodec {
  /** The number of bytes. */
  int length();

  /**
   * Writes the digits from {@code offset} on, in constant time, since a ciphertext rebuilt by
   * decapsulation is secret. May overwrite the digits.
   */
  void encode(short[] digits, byte[] bytes, int offset);

  /**
   * Reads public bytes from {@code offset} on. The digits are below the radix whatever the bytes.
   *
   * @return false if the format calls these bytes invalid
   */
  boolean decode(byte[] bytes, int offset, short[] digits);

  /** The digits of any bytes, valid or not. */
  default short[] digitsOf(byte[] bytes, int offset, Workspace work) {
    short[] digits = work.zero();
    decode(bytes, offset, digits);
    return digits;
  }
}
