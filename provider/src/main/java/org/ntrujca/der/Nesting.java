package org.ntrujca.der;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.spec.InvalidKeySpecException;

/**
 * Bounds the depth of an encoding before Bouncy Castle's recursive parser sees it. That parser's
 * own bound is a system property, which the application may have raised. Only tags and lengths are
 * read here, never content.
 */
final class Nesting {
  /** A key is two levels deep. The rest is room for the attributes of PKCS #8. */
  private static final int MAX_DEPTH = 16;

  private static final int CONSTRUCTED = 0x20;
  private static final int LONG_TAG = 0x1f;
  private static final int LONG_LENGTH = 0x80;

  /** Enough for {@link KeyEncoding#MAX_LENGTH}, and too few to overflow. */
  private static final int MAX_LENGTH_BYTES = 3;

  private Nesting() {}

  static void requireShallow(byte[] encoded) throws IOException, InvalidKeySpecException {
    walk(ByteBuffer.wrap(encoded), 0);
  }

  private static void walk(ByteBuffer values, int depth)
      throws IOException, InvalidKeySpecException {
    if (depth > MAX_DEPTH) {
      throw new InvalidKeySpecException("The key is nested more than " + MAX_DEPTH + " deep");
    }
    while (values.hasRemaining()) {
      int tag = next(values);
      if ((tag & LONG_TAG) == LONG_TAG) {
        throw new IOException("a tag of several bytes");
      }
      int length = length(values);
      if ((tag & CONSTRUCTED) != 0) {
        walk(values.slice(values.position(), length), depth + 1);
      }
      values.position(values.position() + length);
    }
  }

  private static int length(ByteBuffer in) throws IOException, InvalidKeySpecException {
    int length = next(in);
    if (length == LONG_LENGTH) {
      throw new InvalidKeySpecException("The key is BER, not DER: a length is indefinite");
    }
    if (length > LONG_LENGTH) {
      int count = length - LONG_LENGTH;
      if (count > MAX_LENGTH_BYTES) {
        throw new IOException("a length of " + count + " bytes");
      }
      for (length = 0; count > 0; count--) {
        length = length << Byte.SIZE | next(in);
      }
    }
    if (length > in.remaining()) {
      throw new IOException("a value is cut short");
    }
    return length;
  }

  private static int next(ByteBuffer in) throws IOException {
    if (!in.hasRemaining()) {
      throw new IOException("a tag or a length is cut short");
    }
    return Byte.toUnsignedInt(in.get());
  }
}
