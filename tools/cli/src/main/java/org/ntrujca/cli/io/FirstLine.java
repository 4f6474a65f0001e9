package org.ntrujca.cli.io;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;

/** The first line of a secret text, whichever editor or shell saved it. */
public final class FirstLine {
  /** The longest line that a Linux terminal delivers. */
  public static final int MAX_BYTES = 4096;

  private static final char BYTE_ORDER_MARK = '\uFEFF';
  private static final char SWAPPED_BYTE_ORDER_MARK = '\uFFFE';

  private FirstLine() {}

  /** Reads UTF-8, or UTF-16 after a byte-order mark, and wipes the bytes. */
  public static char[] decode(byte[] bytes, int length) {
    ByteBuffer encoded = ByteBuffer.wrap(bytes, 0, length);
    char first = length >= Character.BYTES ? encoded.getChar(0) : 0;
    boolean wide = first == BYTE_ORDER_MARK || first == SWAPPED_BYTE_ORDER_MARK;
    CharBuffer text = (wide ? UTF_16 : UTF_8).decode(encoded);
    int start = text.hasRemaining() && text.get(0) == BYTE_ORDER_MARK ? 1 : 0;
    int end = start;
    while (end < text.limit() && text.get(end) != '\n' && text.get(end) != '\r') {
      end++;
    }
    char[] line = Arrays.copyOfRange(text.array(), start, end);
    Arrays.fill(text.array(), '\0');
    Arrays.fill(bytes, (byte) 0);
    return line;
  }
}
