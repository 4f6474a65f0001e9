package org.ntrujca.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Text in UTF-8, or in the encoding that its byte-order mark names, kept out of strings. */
public final class SecretText {
  /** The longest line that a Linux terminal delivers. */
  public static final int MAX_LINE_BYTES = 4096;

  private SecretText() {}

  /** The caller wipes the buffer's array. */
  public static CharBuffer decode(byte[] bytes, int length) throws IOException {
    ByteOrderMark mark = mark(bytes, length);
    int start = mark == null ? 0 : mark.length();
    Charset charset = mark == null ? UTF_8 : Charset.forName(mark.getCharsetName());
    return charset.decode(ByteBuffer.wrap(bytes, start, length - start));
  }

  /** Wipes the bytes. */
  public static char[] firstLine(byte[] bytes, int length) throws IOException {
    CharBuffer text = decode(bytes, length);
    int end = 0;
    while (end < text.limit() && text.get(end) != '\n' && text.get(end) != '\r') {
      end++;
    }
    char[] line = Arrays.copyOf(text.array(), end);
    Arrays.fill(text.array(), '\0');
    Arrays.fill(bytes, (byte) 0);
    return line;
  }

  private static @Nullable ByteOrderMark mark(byte[] bytes, int length) throws IOException {
    return BOMInputStream.builder()
        .setInputStream(new ByteArrayInputStream(bytes, 0, length))
        .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
        .get()
        .getBOM();
  }
}
