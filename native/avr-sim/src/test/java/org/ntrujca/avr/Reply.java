package org.ntrujca.avr;

import static java.util.stream.Collectors.toMap;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.stream.Stream;

/** One line from {@code harness/simulate.c} or {@code harness/serial.c}. */
record Reply(Map<String, String> fields) {
  enum Status {
    OK,
    RETRY,
    REJECTED,
    BAD_LENGTH,
    BAD_KEY,
    NO_STACK
  }

  static Reply parse(String line) {
    return new Reply(
        Stream.of(line.split(" "))
            .map(word -> word.split("=", 2))
            .collect(toMap(sides -> sides[0], sides -> sides[1])));
  }

  Status status() {
    return Status.valueOf(fields.get("status"));
  }

  long cycles() {
    return Long.parseLong(fields.get("cycles"));
  }

  int number(String name) {
    return Integer.parseInt(fields.get(name));
  }

  byte[] bytes(String name) {
    return HexFormat.of().parseHex(fields.get(name));
  }

  /** A hash of the address of every instruction that ran. */
  String path() {
    return fields.get("path");
  }

  /** A hash of what the call left on the stack. */
  String residue() {
    return fields.get("residue");
  }

  /** All that the library wrote to the caller's buffer. */
  byte[] output() {
    return bytes("output");
  }

  /** The ciphertext or the message. */
  byte[] result() {
    return Arrays.copyOf(output(), number("length"));
  }
}
