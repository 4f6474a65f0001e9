package org.ntrujca.stream;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.Locale;
import javax.crypto.AEADBadTagException;
import org.ntrujca.encoding.Recoding;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.scheme.SetStatus;

/**
 * The header for one parameter set: "NTRS", the version, the name's length, the name, and the
 * encapsulation. The key fixes all but the last, so a received header is compared, never obeyed.
 */
final class Header {
  private static final byte[] MAGIC = "NTRS".getBytes(US_ASCII);
  private static final byte VERSION = 1;
  private static final int VERSION_AT = MAGIC.length;
  private static final int NAME_LENGTH_AT = VERSION_AT + 1;
  private static final int NAME_AT = NAME_LENGTH_AT + 1;

  private final ParameterSet set;
  private final byte[] prefix;

  /** Refuses a set that is not standard, so that a received key cannot select a weak one. */
  Header(ParameterSet set) throws InvalidKeyException {
    if (set.status() != SetStatus.STANDARD) {
      throw new InvalidKeyException(
          "NTRUStream takes keys of standard sets only, and "
              + set.name()
              + " is "
              + set.status().name().toLowerCase(Locale.ROOT));
    }
    this.set = set;
    byte[] name = set.name().getBytes(US_ASCII);
    ByteBuffer fields = ByteBuffer.allocate(NAME_AT + name.length);
    prefix = fields.put(MAGIC).put(VERSION).put((byte) name.length).put(name).array();
  }

  int length() {
    return prefix.length + set.ciphertextLength();
  }

  byte[] encode(byte[] encapsulation) {
    return ByteBuffer.allocate(length()).put(prefix).put(encapsulation).array();
  }

  /** The encapsulation in the first {@code count} bytes of a stream, if they are a whole header. */
  byte[] decode(byte[] received, int count) throws AEADBadTagException {
    if (!fits(received, count)) {
      throw refusal(received, count, "this key is of " + set.name());
    }
    if (count < length()) {
      throw new AEADBadTagException(
          "The stream is cut short: its header has " + count + " of " + length() + " bytes");
    }
    return Arrays.copyOfRange(received, prefix.length, length());
  }

  String setName() {
    return set.name();
  }

  /**
   * Whether the first {@code count} bytes of a stream agree with this header, as far as they go.
   */
  boolean fits(byte[] received, int count) {
    return firstDifference(received, count) < 0;
  }

  /** For bytes that do not fit. {@code keysOnHand} is a clause that names the keys' sets. */
  AEADBadTagException refusal(byte[] received, int count, String keysOnHand) {
    return new AEADBadTagException(explain(received, count, keysOnHand));
  }

  private int firstDifference(byte[] received, int count) {
    int compared = Math.min(count, prefix.length);
    return Arrays.mismatch(received, 0, compared, prefix, 0, compared);
  }

  private String explain(byte[] received, int count, String keysOnHand) {
    int difference = firstDifference(received, count);
    if (Recoding.explains(Arrays.copyOf(received, Math.min(count, NAME_AT)))) {
      return "Not an NTRUStream: the data has been recoded as text, as the > of Windows PowerShell"
          + " does, and that cannot be undone. Encrypt it again and store the bytes as they are;"
          + " ntru encrypt does so with --out";
    }
    if (difference < VERSION_AT) {
      return "Not an NTRUStream: the data does not begin with NTRS";
    }
    if (difference == VERSION_AT) {
      int version = Byte.toUnsignedInt(received[VERSION_AT]);
      return "The stream has format version " + version + "; only " + VERSION + " is known";
    }
    int nameLength = Math.min(Byte.toUnsignedInt(received[NAME_LENGTH_AT]), count - NAME_AT);
    String name = new String(received, NAME_AT, nameLength, US_ASCII);
    // The name is the sender's text, and this message may reach a log.
    String shown = name.matches("[\\w-]{1,40}") ? name : "another set";
    return "The stream is for a key of " + shown + ", but " + keysOnHand;
  }
}
