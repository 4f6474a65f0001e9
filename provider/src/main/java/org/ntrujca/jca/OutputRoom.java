package org.ntrujca.jca;

import java.nio.ByteBuffer;
import javax.crypto.ShortBufferException;
import org.jspecify.annotations.Nullable;

/** The space that a cipher's caller offers for a result. */
final class OutputRoom {
  private OutputRoom() {}

  /** {@code Cipher} lets a null array through, and an offset beyond the end. Both offer nothing. */
  static ByteBuffer of(byte @Nullable [] output, int offset) {
    int room = output == null ? 0 : Math.max(0, output.length - offset);
    return BlockInput.view(room > 0 ? output : null, offset, room);
  }

  /** Too little room changes nothing, so the call can be repeated with more. */
  static void require(ByteBuffer output, long needed, MessageGuard guard)
      throws ShortBufferException {
    if (output.remaining() < needed) {
      guard.leaveUnchanged();
      throw new ShortBufferException(
          "The output needs " + needed + " bytes, but has room for " + output.remaining());
    }
  }
}
