package org.ntrujca.jca;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ntrujca.ring.Wipe;

/** Gathers the pieces of one message or ciphertext. Beyond its capacity it only counts. */
final class BlockInput {
  private static final byte[] NOTHING = {};

  private final int capacity;

  /** Allocated on the first piece: most callers pass everything to {@code doFinal}. */
  private byte[] held = NOTHING;

  private long length;

  BlockInput(int capacity) {
    this.capacity = capacity;
  }

  /** A view of an array argument of {@code CipherSpi}, which may be null. */
  static ByteBuffer view(byte @Nullable [] input, int offset, int length) {
    return input == null ? ByteBuffer.wrap(NOTHING) : ByteBuffer.wrap(input, offset, length);
  }

  long length() {
    return length;
  }

  /** Consumes a piece. */
  void append(ByteBuffer piece) {
    int count = piece.remaining();
    if (length + count <= capacity) {
      if (held.length == 0) {
        held = new byte[capacity];
      }
      piece.get(held, (int) length, count);
    }
    piece.position(piece.limit());
    length += count;
  }

  /** A copy of all input with its last piece, which must fit. Changes neither. */
  byte[] joinedWith(ByteBuffer last) {
    byte[] whole = Arrays.copyOf(held, (int) length + last.remaining());
    last.get(last.position(), whole, (int) length, last.remaining());
    return whole;
  }

  void clear() {
    Wipe.all(held);
    length = 0;
  }
}
