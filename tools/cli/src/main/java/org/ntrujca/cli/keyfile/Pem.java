package org.ntrujca.cli.keyfile;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.ntrujca.cli.io.Failure;

/**
 * Writes strict PEM (RFC 7468), and finds PEM in text that has been through editors, shells and
 * mail. Library readers want the markers on lines of their own, so they cannot do the second.
 *
 * <p>Only ASCII matters. Reading bytes as Latin-1 and dropping zeros thus serves UTF-8, UTF-16 and
 * code pages alike, even mixed in one file, as PowerShell's {@code >>} leaves them.
 */
final class Pem implements AutoCloseable {
  private static final int LINE_LENGTH = 64;

  /** A hyphen, or a byte of the dash that a word processor made of it. */
  private static final String DASH = "[-\\x13\\x14\\x80-\\xff]";

  private static final Pattern MARKER =
      Pattern.compile(DASH + " ?(BEGIN|END)((?:\\s{1,40}[A-Z0-9.]{1,20}){1,5}) ?" + DASH);

  /** Tells a key from prose that merely mentions a marker. */
  private static final Pattern PAYLOAD = Pattern.compile("[A-Za-z0-9+/]{32}");

  /** A block. Its body lies between two indices of the text. */
  record Block(String label, int line, int start, int end) {}

  private final CharBuffer text;
  private int countedTo;
  private int countedLines = 1;

  Pem(byte[] file) {
    text = CharBuffer.allocate(file.length);
    for (byte b : file) {
      if (b != 0) {
        text.put((char) Byte.toUnsignedInt(b));
      }
    }
    text.flip();
  }

  static byte[] encode(String label, byte[] der) {
    byte[] begin = ("-----BEGIN " + label + "-----\n").getBytes(US_ASCII);
    byte[] body = Base64.getMimeEncoder(LINE_LENGTH, new byte[] {'\n'}).encode(der);
    byte[] end = ("\n-----END " + label + "-----\n").getBytes(US_ASCII);
    ByteBuffer pem = ByteBuffer.allocate(begin.length + body.length + end.length);
    pem.put(begin).put(body).put(end);
    Arrays.fill(body, (byte) 0);
    return pem.array();
  }

  static boolean isPresent(byte[] file) {
    try (Pem pem = new Pem(file)) {
      return MARKER.matcher(pem.text).find();
    }
  }

  /** The blocks in order. Half a block is an error, since it may be the key that was meant. */
  List<Block> blocks() throws Failure {
    List<Block> blocks = new ArrayList<>();
    String open = null;
    int start = 0;
    for (Matcher marker = MARKER.matcher(text); marker.find(); start = marker.end()) {
      boolean begins = marker.group(1).equals("BEGIN");
      if (hasPayload(start, marker.start())) {
        if (open != null && !begins) {
          blocks.add(new Block(open, line(start), start, marker.start()));
        } else if (open != null) {
          throw unterminated(open, start);
        } else if (!begins) {
          throw failure(marker.start(), "an END line without its BEGIN line");
        }
      }
      open = begins ? marker.group(2).strip().replaceAll("\\s+", " ") : null;
    }
    if (open != null && hasPayload(start, text.limit())) {
      throw unterminated(open, start);
    }
    return blocks;
  }

  /** The whole text as a body, for a key that was pasted without its markers; or null. */
  byte @Nullable [] unmarkedBody() {
    try {
      return decode(new Block("", 1, 0, text.limit()));
    } catch (Failure notBase64) {
      return null;
    }
  }

  byte[] decode(Block block) throws Failure {
    ByteBuffer digits = ByteBuffer.allocate(block.end() - block.start());
    try {
      for (int i = block.start(); i < block.end(); i++) {
        char c = text.get(i);
        if (isLayout(c) || isEscapedBreak(i)) {
          continue;
        }
        if (!isBase64(c)) {
          throw failure(i, "'" + c + "' does not belong in base64");
        }
        digits.put((byte) c);
      }
      byte[] exact = Arrays.copyOf(digits.array(), digits.position());
      try {
        return Base64.getDecoder().decode(exact);
      } finally {
        Arrays.fill(exact, (byte) 0);
      }
    } catch (IllegalArgumentException e) {
      throw failure(block.start(), "the base64 has lost or gained characters");
    } finally {
      Arrays.fill(digits.array(), (byte) 0);
    }
  }

  @Override
  public void close() {
    Arrays.fill(text.array(), '\0');
  }

  private static boolean isBase64(char c) {
    return Character.isLetterOrDigit(c) || c == '+' || c == '/' || c == '=';
  }

  /** Spacing of any kind, the rest of a marker's dashes, and the quoting of mail and strings. */
  private static boolean isLayout(char c) {
    return c <= ' ' || c >= 0x80 || "->\"'\\".indexOf(c) >= 0;
  }

  /** The letter of a line break, as JSON strings and environment files spell it. */
  private boolean isEscapedBreak(int index) {
    char c = text.get(index);
    return (c == 'n' || c == 'r') && index > 0 && text.get(index - 1) == '\\';
  }

  private boolean hasPayload(int start, int end) {
    return PAYLOAD.matcher(text).region(start, end).find();
  }

  private Failure unterminated(String label, int start) {
    return failure(start, "the " + label + " has no END line; is it cut short?");
  }

  private Failure failure(int index, String problem) {
    return new Failure("line " + line(index) + ": " + problem);
  }

  /** Counts on from the last call, so that many blocks cost one pass. */
  private int line(int index) {
    if (index < countedTo) {
      countedTo = 0;
      countedLines = 1;
    }
    for (; countedTo < index; countedTo++) {
      char c = text.get(countedTo);
      if (c == '\n' || (c == '\r' && text.get(countedTo + 1) != '\n')) {
        countedLines++;
      }
    }
    return countedLines;
  }
}
