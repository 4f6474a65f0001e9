package org.ntrujca.fuzz;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.List;

/** Splits a fuzzer's bytes into a few choices, one byte each, and a payload. It never runs out. */
final class Input {
  private final ByteBuffer bytes;

  Input(byte[] bytes) {
    this.bytes = ByteBuffer.wrap(bytes);
  }

  /** The input that makes these choices and then has this payload. */
  static byte[] of(byte[] payload, int... choices) {
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    for (int choice : choices) {
      joined.write(choice);
    }
    joined.writeBytes(payload);
    return joined.toByteArray();
  }

  int nextByte() {
    return bytes.hasRemaining() ? Byte.toUnsignedInt(bytes.get()) : 0;
  }

  <T> T choose(List<T> options) {
    return options.get(nextByte() % options.size());
  }

  byte[] take(int atMost) {
    byte[] taken = new byte[Math.min(atMost, bytes.remaining())];
    bytes.get(taken);
    return taken;
  }

  byte[] rest() {
    return take(bytes.remaining());
  }
}
