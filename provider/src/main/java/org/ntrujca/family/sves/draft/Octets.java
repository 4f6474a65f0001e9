package org.ntrujca.family.sves.draft;

import java.nio.ByteBuffer;
import org.ntrujca.scheme.Workspace;

/** The drafts' conversions between bits, numbers and bytes. All are constant time. */
final class Octets {
  private Octets() {}

  /** Writes each number as one byte, or as two with the high one first. */
  static void writeNumbers(short[] numbers, int width, byte[] bytes) {
    if (width == Short.BYTES) {
      ByteBuffer.wrap(bytes).asShortBuffer().put(numbers);
      return;
    }
    for (int i = 0; i < numbers.length; i++) {
      bytes[i] = (byte) numbers[i];
    }
  }

  /** Undoes {@link #writeNumbers}. A number of 2^15 or more comes out negative. */
  static void readNumbers(byte[] bytes, int offset, int width, short[] numbers) {
    if (width == Short.BYTES) {
      ByteBuffer.wrap(bytes).position(offset).asShortBuffer().get(numbers);
      return;
    }
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = (short) (bytes[offset + i] & 0xff);
    }
  }

  /**
   * BRE2OSP of a polynomial modulo 2: eight coefficients to an octet, the first in its low bit. N
   * is odd, so the last octet is partly used.
   */
  static short[] ofBits(short[] polynomial, Workspace work) {
    int whole = polynomial.length / Byte.SIZE;
    short[] octets = work.shorts(whole + 1);
    for (int at = 0; at < whole; at++) {
      octets[at] = gather(polynomial, at, Byte.SIZE);
    }
    octets[whole] = gather(polynomial, whole, polynomial.length % Byte.SIZE);
    return octets;
  }

  /** Undoes {@link #ofBits}. */
  static void toBits(short[] octets, short[] polynomial) {
    int whole = polynomial.length / Byte.SIZE;
    for (int at = 0; at < whole; at++) {
      spread(octets[at], polynomial, at, Byte.SIZE);
    }
    spread(octets[whole], polynomial, whole, polynomial.length % Byte.SIZE);
  }

  private static short gather(short[] polynomial, int at, int count) {
    int octet = 0;
    for (int i = count - 1; i >= 0; i--) {
      octet = 2 * octet + (polynomial[Byte.SIZE * at + i] & 1);
    }
    return (short) octet;
  }

  private static void spread(int octet, short[] polynomial, int at, int count) {
    for (int i = 0; i < count; i++) {
      polynomial[Byte.SIZE * at + i] = (short) ((octet >> i) & 1);
    }
  }
}
