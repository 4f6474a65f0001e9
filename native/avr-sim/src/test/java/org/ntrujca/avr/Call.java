package org.ntrujca.avr;

import org.ntrujca.support.Vector;

/** The functions of {@code ntru.h}. */
enum Call {
  ENCRYPT("NTRU_ENCRYPT_STACK_BYTES"),
  DECRYPT("NTRU_DECRYPT_STACK_BYTES"),
  ENCRYPT_PF("NTRU_ENCRYPT_STACK_BYTES"),
  DECRYPT_PF("NTRU_DECRYPT_STACK_BYTES"),
  DRAW_SALT("NTRU_DRAW_SALT_STACK_BYTES");

  private final String stackMacro;

  Call(String stackMacro) {
    this.stackMacro = stackMacro;
  }

  Request request(Vector vector) {
    return switch (this) {
      case ENCRYPT -> Request.encrypt(vector);
      case DECRYPT -> Request.decrypt(vector);
      case ENCRYPT_PF -> Request.encrypt(vector).fromFlash();
      case DECRYPT_PF -> Request.decrypt(vector).fromFlash();
      case DRAW_SALT -> Request.drawSalt(vector.bytes("salt"));
    };
  }

  /** What the header says that the call takes while interrupts are disabled. */
  int stackBytes(Chip chip) {
    return chip.macro(stackMacro)
        + (chip.variant().equals("c") ? chip.macro("NTRU_C_VARIANT_STACK_BYTES") : 0);
  }
}
