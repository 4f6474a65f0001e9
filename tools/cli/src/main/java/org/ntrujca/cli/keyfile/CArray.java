package org.ntrujca.cli.keyfile;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.interfaces.NtruPublicKey;
import org.ntrujca.keyfile.Digits;
import org.ntrujca.spec.NtruParameterSpec;

/** Writes a raw key as a source file, for C or C++, that puts it in the flash of an AVR. */
public final class CArray {
  private static final List<String> FIRMWARE_SETS = List.of("ees443ep1", "ees587ep1", "ees743ep1");
  private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z][A-Za-z0-9_]*");
  private static final String PUBLIC_HEADING = "An NTRU public key.";
  private static final String PRIVATE_HEADING = "An NTRU private key: keep this file secret.";

  /** The declaration gives the array external linkage in C++ too. */
  private static final String OPENING =
      """
      /* %1$s It is for ees%2$sep1. */
      #include <avr/pgmspace.h>
      #include <stdint.h>

      #if defined NTRU_SET && NTRU_SET != %2$s
      #error "%3$s is a key for NTRU_SET=%2$s."
      #endif

      /* Pass pgm_get_far_address(%3$s) to %4$s. */
      extern const uint8_t %3$s[%5$s] PROGMEM;

      const uint8_t %3$s[%5$s] PROGMEM = {""";

  private static final byte[] CLOSING = "\n};\n".getBytes(US_ASCII);
  private static final byte[] NEW_LINE = "\n   ".getBytes(US_ASCII);
  private static final byte[] BEFORE_DIGITS = " 0x".getBytes(US_ASCII);
  private static final int CHARACTERS_PER_BYTE = " 0x00,".length();
  private static final int BYTES_PER_LINE = 12;

  private CArray() {}

  public static void checkName(String name) throws Failure {
    if (!IDENTIFIER.matcher(name).matches()) {
      throw Failure.usage("--name must be a letter followed by letters, digits and underscores");
    }
  }

  public static byte[] encode(NtruPublicKey key, String name)
      throws Failure, InvalidKeySpecException {
    String degree = degree(key.getParams());
    return write(PUBLIC_HEADING, degree, name, "ntru_encrypt_PF", Keys.raw(key).getEncoded());
  }

  public static byte[] encode(NtruPrivateKey key, String name)
      throws Failure, InvalidKeySpecException {
    String degree = degree(key.getParams());
    return write(PRIVATE_HEADING, degree, name, "ntru_decrypt_PF", Keys.raw(key).getEncoded());
  }

  /** Whether the file has the heading that a private key gets here, even after an edit above it. */
  static boolean holdsPrivateKey(byte[] file) {
    byte[] heading = PRIVATE_HEADING.getBytes(US_ASCII);
    return IntStream.rangeClosed(0, file.length - heading.length)
        .anyMatch(i -> Arrays.equals(file, i, i + heading.length, heading, 0, heading.length));
  }

  /** The firmware's number for a set. */
  private static String degree(NtruParameterSpec set) throws Failure {
    if (!FIRMWARE_SETS.contains(set.getName())) {
      throw new Failure(
          "the AVR firmware cannot use a key of %s; its sets are %s"
              .formatted(set.getName(), String.join(", ", FIRMWARE_SETS)));
    }
    return set.getName().substring("ees".length(), "ees443".length());
  }

  /** Wipes {@code raw}. Its digits pass through no string, so the result is their only copy. */
  private static byte[] write(
      String heading, String degree, String array, String function, byte[] raw) {
    byte[] opening =
        OPENING.formatted(heading, degree, array, function, raw.length).getBytes(US_ASCII);
    int lines = (raw.length + BYTES_PER_LINE - 1) / BYTES_PER_LINE;
    int length = lines * NEW_LINE.length + raw.length * CHARACTERS_PER_BYTE;
    ByteBuffer file = ByteBuffer.allocate(opening.length + length + CLOSING.length).put(opening);
    for (int i = 0; i < raw.length; i++) {
      if (i % BYTES_PER_LINE == 0) {
        file.put(NEW_LINE);
      }
      file.put(BEFORE_DIGITS).put(Digits.hexDigit(raw[i] >> 4)).put(Digits.hexDigit(raw[i]));
      file.put((byte) ',');
    }
    Arrays.fill(raw, (byte) 0);
    return file.put(CLOSING).array();
  }
}
