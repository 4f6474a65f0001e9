package org.ntrujca.avr;

import java.util.HexFormat;
import org.ntrujca.testkit.Vector;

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

  Request interrupted() {
    return new Request(line + " interrupts");
  }
}
