package org.ntrujca.fuzz;

import java.util.Arrays;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** One small change to some bytes. A negative position counts from their end. */
record Edit(Kind kind, int position, byte value) {
  enum Kind {
    FLIP,
    REPLACE,
    INSERT,
    DELETE,
    TRUNCATE
  }

  /** Headers are at the start and spare bits at the end, so most edits fall near one of them. */
  static Arbitrary<Edit> any() {
    Arbitrary<Integer> positions =
        Arbitraries.oneOf(Arbitraries.integers().between(-8, 100), Arbitraries.integers());
    return Combinators.combine(Arbitraries.of(Kind.class), positions, Arbitraries.bytes())
        .as(Edit::new);
  }

  byte[] applyTo(byte[] bytes) {
    if (bytes.length == 0) {
      return bytes;
    }
    int at = Math.floorMod(position, bytes.length);
    return switch (kind) {
      case FLIP -> splice(bytes, at, (byte) (bytes[at] ^ (1 << (value & 7))));
      case REPLACE -> splice(bytes, at, value);
      case INSERT -> splice(bytes, at, value, bytes[at]);
      case DELETE -> splice(bytes, at);
      case TRUNCATE -> Arrays.copyOf(bytes, at);
    };
  }

  private static byte[] splice(byte[] bytes, int at, byte... replacement) {
    byte[] result = Arrays.copyOf(bytes, bytes.length - 1 + replacement.length);
    System.arraycopy(replacement, 0, result, at, replacement.length);
    System.arraycopy(bytes, at + 1, result, at + replacement.length, bytes.length - at - 1);
    return result;
  }
}
