package org.ntrujca.avr;

import java.util.HexFormat;
import org.ntrujca.support.Vector;

/** One line for {@code harness/simulate.c}. */
record Request(String line) {
  private static final HexFormat HEX = HexFormat.of();

  static Request encrypt(byte[] key, byte[] message, byte[] salt) {
    return new Request(
        "encrypt key=%s message=%s salt=%s"
            .formatted(HEX.formatHex(key), HEX.formatHex(message), HEX.formatHex(salt)));
  }

  static Request encrypt(Vector vector) {
    return encrypt(vector.bytes("pk"), vector.bytes("msg"), vector.bytes("salt"));
  }

  static Request decrypt(byte[] key, byte[] ciphertext) {
    return new Request(
        "decrypt key=%s ciphertext=%s".formatted(HEX.formatHex(key), HEX.formatHex(ciphertext)));
  }

  static Request decrypt(Vector vector) {
    return decrypt(vector.bytes("sk"), vector.bytes("ct"));
  }

  static Request drawSalt(byte[] seed) {
    return new Request("draw_salt key=" + HEX.formatHex(seed));
  }

  Request with(String setting) {
    return new Request(line + " " + setting);
  }

  Request with(String setting, long value) {
    return with(setting + "=" + value);
  }

  /** With the key across the end of the first 64 KB of flash. */
  Request fromFlash() {
    return with("flash", 0x10000 - 100);
  }
}
