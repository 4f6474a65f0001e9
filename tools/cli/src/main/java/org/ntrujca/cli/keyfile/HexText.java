package org.ntrujca.cli.keyfile;

import java.io.IOException;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.cli.io.SecretText;
import org.ntrujca.keyfile.Digits;

/** Bytes in hexadecimal, as {@code xxd -p}, {@code xxd -i} and specifications print them. */
final class HexText {
  /** No raw key is text from end to end, so this tells the two apart. */
  private static final Pattern BINARY = Pattern.compile("[\\p{Cc}\\uFFFD&&[^\\s\\x1a]]");

  /** A digit, or what may stand between digits. 0x1a ends a text file of DOS. */
  private static final Pattern TOKEN =
      Pattern.compile("0[xX]|[\\s\\h\\p{Cf}\\x1a:,]|(\\p{XDigit})");

  private HexText() {}

  static boolean isText(byte[] file) throws IOException {
    CharBuffer text = SecretText.decode(file, file.length);
    try {
      return !BINARY.matcher(veiled(text)).find();
    } finally {
      Arrays.fill(text.array(), '\0');
    }
  }

  static byte[] decode(byte[] file) throws IOException {
    CharBuffer text = SecretText.decode(file, file.length);
    try {
      return decode(text);
    } finally {
      Arrays.fill(text.array(), '\0');
    }
  }

  private static byte[] decode(CharBuffer text) throws Failure {
    byte[] values = new byte[text.length()];
    int count = 0;
    try {
      Matcher token = TOKEN.matcher(veiled(text));
      for (int i = 0; i < text.length(); i = token.end()) {
        if (!token.region(i, text.length()).lookingAt()) {
          long line = 1 + text.subSequence(0, i).chars().filter(c -> c == '\n').count();
          throw new Failure(
              "is text, but line " + line + " has '" + text.get(i) + "', which is not hexadecimal");
        }
        if (token.start(1) >= 0) {
          values[count++] = (byte) Digits.hexValue(text.get(i));
        }
      }
      if (count % 2 != 0) {
        throw new Failure("has an odd number of hexadecimal digits, " + count);
      }
      return Digits.fromHex(values, count);
    } finally {
      Arrays.fill(values, (byte) 0);
    }
  }

  /**
   * The text with 1 for each digit that does not start 0x, since patterns are not constant time.
   */
  private static StringBuilder veiled(CharBuffer text) {
    StringBuilder veiled = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      boolean isPrefix = i + 1 < text.length() && (text.get(i + 1) | ' ') == 'x';
      veiled.append(isPrefix || Digits.hexValue(text.get(i)) < 0 ? text.get(i) : '1');
    }
    return veiled;
  }
}
