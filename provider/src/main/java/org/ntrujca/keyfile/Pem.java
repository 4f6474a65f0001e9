package org.ntrujca.keyfile;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes strict PEM (RFC 7468), and finds PEM in text that has been through editors, shells and
 * mail. Library readers want the markers on lines of their own, so they cannot do the second.
 *
 * <p>Only ASCII matters. Reading bytes as Latin-1 and dropping zeros thus serves UTF-8, UTF-16 and
 * code pages alike, even mixed in one file, as PowerShell's {@code >>} leaves them.
 *
 * <p>Time depends on a file's layout, and not on its key: patterns and branches see only a copy of
 * the text in which the digits are veiled.
 */
public final class Pem implements AutoCloseable {
  private static final int LINE_LENGTH = 64;

  /** A hyphen, or a byte of the dash that a word processor made of it. */
  private static final String DASH = "[-\\x13\\x14\\x80-\\xff]";

  private static final Pattern MARKER =
      Pattern.compile(DASH + " ?(BEGIN|END)((?:\\s{1,40}[A-Z0-9.]{1,20}){1,5}) ?" + DASH);

  /** What stands for each digit of base64. */
  private static final char VEIL = 'A';

  /** A few short words between dashes, which may be a marker and cannot be a key. */
  private static final Pattern VEILED_MARKER =
      Pattern.compile(DASH + " ?(?:AAAAA|AAA)(?:\\s{1,40}[A.]{1,20}){1,5} ?(?=" + DASH + ")");

  /** Tells a key from prose that merely mentions a marker. */
  private static final Pattern PAYLOAD = Pattern.compile("[A-Za-z0-9+/]{32}");

  /** A block. Its body lies between two indices of the text. */
  record Block(String label, int line, int start, int end) {}

  /** The text as it is. */
  private final char[] secret;

  /** The same, veiled except in markers and escapes. */
  private final CharBuffer text;

  private int countedTo;
  private int countedLines = 1;

  Pem(byte[] file) {
    secret = new char[file.length];
    text = CharBuffer.allocate(file.length);
    for (byte b : file) {
      if (b != 0) {
        char c = (char) Byte.toUnsignedInt(b);
        int at = text.position();
        boolean escaped = at > 0 && secret[at - 1] == '\\';
        secret[at] = c;
        text.put(escaped || Digits.base64Value(c) < 0 ? c : VEIL);
      }
    }
    text.flip();
    for (Matcher marker = VEILED_MARKER.matcher(text); marker.find(); ) {
      text.put(marker.start(), secret, marker.start(), marker.end() - marker.start());
    }
  }

  public static byte[] encode(String label, byte[] der) {
    byte[] begin = ("-----BEGIN " + label + "-----\n").getBytes(US_ASCII);
    byte[] body = Digits.toBase64(der);
    byte[] end = ("-----END " + label + "-----\n").getBytes(US_ASCII);
    int lines = (body.length + LINE_LENGTH - 1) / LINE_LENGTH;
    ByteBuffer pem =
        ByteBuffer.allocate(begin.length + body.length + lines + end.length).put(begin);
    for (int at = 0; at < body.length; at += LINE_LENGTH) {
      pem.put(body, at, Math.min(LINE_LENGTH, body.length - at)).put((byte) '\n');
    }
    Arrays.fill(body, (byte) 0);
    return pem.put(end).array();
  }

  public static boolean isPresent(byte[] file) {
    try (Pem pem = new Pem(file)) {
      return MARKER.matcher(pem.text).find();
    }
  }

  /**
   * Whether the text has a block, or is a body, that is or may hold a private key, valid or not.
   */
  public static boolean holdsSecret(byte[] file) {
    List<byte[]> bodies = new ArrayList<>();
    try (Pem pem = new Pem(file)) {
      if (pem.beginsPrivateKey()) {
        return true;
      }
      byte[] unmarked = pem.unmarkedBody();
      if (unmarked != null) {
        bodies.add(unmarked);
      }
      for (Block block : pem.blocks()) {
        bodies.add(pem.decode(block));
      }
    } catch (InvalidKeySpecException damaged) {
      // The bodies before the damage are judged all the same.
    }
    boolean found = bodies.stream().anyMatch(Structures::beginsWithSecret);
    bodies.forEach(body -> Arrays.fill(body, (byte) 0));
    return found;
  }

  /** Whether a block is labelled as a private key, however it goes on. */
  private boolean beginsPrivateKey() {
    for (Matcher marker = MARKER.matcher(text); marker.find(); ) {
      if (marker.group(1).equals("BEGIN") && marker.group(2).contains("PRIVATE")) {
        return hasPayload(marker.end(), text.limit());
      }
    }
    return false;
  }

  /** The blocks in order. Half a block is an error, since it may be the key that was meant. */
  List<Block> blocks() throws InvalidKeySpecException {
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
    } catch (InvalidKeySpecException notBase64) {
      return null;
    }
  }

  byte[] decode(Block block) throws InvalidKeySpecException {
    byte[] values = new byte[block.end() - block.start()];
    int count = 0;
    int padding = 0;
    try {
      for (int i = block.start(); i < block.end(); i++) {
        char c = text.get(i);
        if (isLayout(c) || isEscapedBreak(i)) {
          continue;
        }
        if (c == '=') {
          padding++;
        } else if (Digits.base64Value(c) < 0) {
          throw failure(i, "'" + c + "' does not belong in base64");
        } else if (padding > 0) {
          throw damaged(block);
        } else {
          values[count++] = (byte) Digits.base64Value(secret[i]);
        }
      }
      if (count % 4 == 1 || (padding > 0 && padding != Math.floorMod(-count, 4))) {
        throw damaged(block);
      }
      return Digits.fromBase64(values, count);
    } finally {
      Arrays.fill(values, (byte) 0);
    }
  }

  @Override
  public void close() {
    Arrays.fill(secret, '\0');
    Arrays.fill(text.array(), '\0');
  }

  /** Spacing of any kind, the rest of a marker's dashes, and the quoting of mail and strings. */
  private static boolean isLayout(char c) {
    return c <= ' ' || c > '~' || "->\"'\\".indexOf(c) >= 0;
  }

  /** The letter of a line break, as JSON strings and environment files spell it. */
  private boolean isEscapedBreak(int index) {
    char c = text.get(index);
    return (c == 'n' || c == 'r') && index > 0 && text.get(index - 1) == '\\';
  }

  private boolean hasPayload(int start, int end) {
    return PAYLOAD.matcher(text).region(start, end).find();
  }

  private InvalidKeySpecException damaged(Block block) {
    return failure(block.start(), "the base64 has lost or gained characters");
  }

  private InvalidKeySpecException unterminated(String label, int start) {
    return failure(start, "the " + label + " has no END line; is it cut short?");
  }

  private InvalidKeySpecException failure(int index, String problem) {
    return new InvalidKeySpecException("line " + line(index) + ": " + problem);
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
