package org.ntrujca.family.prime;

/**
 * The paper's encoding. Each group of digits is one little-endian number in a base a little above
 * the radix; the last group is shorter.
 *
 * @param groupLength the bytes of a whole group, at most 8
 * @param length the bytes of all groups
 */
record GroupCodec(int radix, int base, int groupDigits, int groupLength, int length)
    implements DigitCodec {
  @Override
  public void encode(short[] digits, byte[] bytes, int offset) {
    int position = offset;
    for (int first = 0; first < digits.length; first += groupDigits) {
      long group = 0;
      for (int i = Math.min(first + groupDigits, digits.length) - 1; i >= first; i--) {
        group = group * base + digits[i];
      }
      for (int end = Math.min(position + groupLength, offset + length); position < end; ) {
        bytes[position++] = (byte) group;
        group >>>= Byte.SIZE;
      }
    }
  }

  @Override
  public boolean decode(byte[] bytes, int offset, short[] digits) {
    boolean valid = true;
    int position = offset;
    for (int first = 0; first < digits.length; first += groupDigits, position += groupLength) {
      long group = 0;
      for (int i = Math.min(position + groupLength, offset + length) - 1; i >= position; i--) {
        group = group << Byte.SIZE | Byte.toUnsignedLong(bytes[i]);
      }
      for (int i = first; i < Math.min(first + groupDigits, digits.length); i++) {
        // An unsigned division by an even base, halved first because a group can exceed 2^63.
        long rest = (group >>> 1) / (base / 2);
        long digit = group - rest * base;
        valid &= digit < radix;
        digits[i] = (short) Math.min(digit, radix - 1);
        group = rest;
      }
      valid &= group == 0;
    }
    return valid;
  }
}
