package org.ntrujca.stream;

import java.nio.ByteBuffer;

/** Finds whether writing a cipher's output could destroy its input. */
public final class Overlap {
  /** The largest modulus to which {@link ByteBuffer#alignmentOffset} reveals an address. */
  private static final int MODULUS = 1 << 30;

  private Overlap() {}

  /** Whether the input may share memory with the next {@code written} bytes of the output. */
  public static boolean isPossible(ByteBuffer in, ByteBuffer out, int written) {
    if (written == 0 || !in.hasRemaining() || in.isDirect() != out.isDirect()) {
      return false;
    }
    if (in.isDirect()) {
      return shareAddresses(in, out, written);
    }
    if (!in.hasArray()) {
      return true; // A read-only buffer hides its array.
    }
    int distance = (out.arrayOffset() + out.position()) - (in.arrayOffset() + in.position());
    return in.array() == out.array() && -written < distance && distance < in.remaining();
  }

  /**
   * Exact, where a cautious yes would park plaintext in an output that may be a mapped file. The
   * distance between the buffers is known modulo 2^30, which leaves at most four to try.
   */
  private static boolean shareAddresses(ByteBuffer in, ByteBuffer out, int written) {
    int residue =
        out.alignmentOffset(out.position(), MODULUS) - in.alignmentOffset(in.position(), MODULUS);
    long nearest = 1L - written + Math.floorMod(residue - (1L - written), MODULUS);
    for (long distance = nearest; distance < in.remaining(); distance += MODULUS) {
      int inIndex = in.position() + (int) Math.max(0, distance);
      int outIndex = out.position() + (int) Math.max(0, -distance);
      if (isSameByte(in, inIndex, out, outIndex)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isSameByte(ByteBuffer in, int inIndex, ByteBuffer out, int outIndex) {
    byte read = in.get(inIndex);
    byte saved = out.get(outIndex);
    out.put(outIndex, (byte) ~saved);
    boolean changed = in.get(inIndex) != read;
    out.put(outIndex, saved);
    return changed;
  }
}
