package org.ntrujca.keyfile;

/**
 * Between a private key's bytes and their digits, in constant time. The codecs of the JDK and of
 * Bouncy Castle look each digit up in a table, and a cache shows where they looked.
 */
public final class Digits {
  private static final int BASE64_BITS = 6;
  private static final int HEX_BITS = 4;

  private Digits() {}

  /** The value of a digit of base64, or -1 for any other character. */
  static int base64Value(int c) {
    return -1
        + (within(c, 'A', 'Z') & (c - 'A' + 1))
        + (within(c, 'a', 'z') & (c - 'a' + 27))
        + (within(c, '0', '9') & (c - '0' + 53))
        + (within(c, '+', '+') & 63)
        + (within(c, '/', '/') & 64);
  }

  /** The value of a hexadecimal digit, or -1 for any other character. */
  public static int hexValue(int c) {
    return -1
        + (within(c, '0', '9') & (c - '0' + 1))
        + (within(c, 'A', 'F') & (c - 'A' + 11))
        + (within(c, 'a', 'f') & (c - 'a' + 11));
  }

  /**
   * Whether a file has a control code from 0x10 to 0x1f, other than the end-of-file mark of DOS. A
   * key in binary all but surely has, and must not then be examined as text.
   */
  public static boolean isPlainlyBinary(byte[] file) {
    int found = 0;
    for (byte b : file) {
      found |= within(b, 0x10, 0x19) | within(b, 0x1b, 0x1f);
    }
    return found != 0;
  }

  /** Base64 with padding, on one line. */
  static byte[] toBase64(byte[] bytes) {
    byte[] text = new byte[(bytes.length + 2) / 3 * 4];
    for (int i = 0; i < text.length; i++) {
      int bit = i * BASE64_BITS;
      int at = bit / Byte.SIZE;
      int pair = byteOrZero(bytes, at) << Byte.SIZE | byteOrZero(bytes, at + 1);
      int value = pair >> (Short.SIZE - BASE64_BITS - bit % Byte.SIZE) & 63;
      text[i] = (byte) (at < bytes.length ? base64Digit(value) : '=');
    }
    return text;
  }

  /** The bytes of the first {@code count} values of base64 digits. */
  static byte[] fromBase64(byte[] values, int count) {
    return join(values, count, BASE64_BITS);
  }

  /** The same for hexadecimal digits. */
  public static byte[] fromHex(byte[] values, int count) {
    return join(values, count, HEX_BITS);
  }

  private static byte[] join(byte[] values, int count, int width) {
    byte[] bytes = new byte[count * width / Byte.SIZE];
    int window = 0;
    int held = 0;
    for (int i = 0, next = 0; i < bytes.length; i++) {
      for (; held < Byte.SIZE; held += width) {
        window = window << width | values[next++];
      }
      held -= Byte.SIZE;
      bytes[i] = (byte) (window >> held);
    }
    return bytes;
  }

  /** The hexadecimal digit of the low four bits. */
  public static byte hexDigit(int bits) {
    int value = bits & 15;
    return (byte) (value + '0' + (within(value, 10, 15) & ('a' - 10 - '0')));
  }

  private static int base64Digit(int value) {
    return (within(value, 0, 25) & (value + 'A'))
        | (within(value, 26, 51) & (value - 26 + 'a'))
        | (within(value, 52, 61) & (value - 52 + '0'))
        | (within(value, 62, 62) & '+')
        | (within(value, 63, 63) & '/');
  }

  private static int byteOrZero(byte[] bytes, int at) {
    return at < bytes.length ? Byte.toUnsignedInt(bytes[at]) : 0;
  }

  /** All ones if least <= x <= most, and otherwise zero. */
  private static int within(int x, int least, int most) {
    return ~((x - least) | (most - x)) >> 31;
  }
}
