package org.ntrujca.encoding;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.spec.InvalidKeySpecException;

/**
 * Checks the tags and lengths of an encoding, never its content, before Bouncy Castle sees it. That
 * parser accepts BER, and the bound on its recursion is a system property, which the application
 * may have raised.
 */
final class Framing {
  /** A key is two levels deep. The rest is room for the attributes of PKCS #8. */
  private static final int MAX_DEPTH = 16;

  private static final int CLASS = 0xc0;
  private static final int CONSTRUCTED = 0x20;
  private static final int SEQUENCE = 0x30;
  private static final int SET = 0x31;
  private static final int LONG_TAG = 0x1f;
  private static final int LONG_LENGTH = 0x80;

  /** Enough for any key, and too few to overflow. */
  private static final int MAX_LENGTH_BYTES = 3;

  private Framing() {}

  static void requireShallowDer(byte[] encoded) throws IOException, InvalidKeySpecException {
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
        if ((tag & CLASS) == 0 && tag != SEQUENCE && tag != SET) {
          throw ber("a string is in pieces");
        }
        walk(values.slice(values.position(), length), depth + 1);
      }
      values.position(values.position() + length);
    }
  }

  private static int length(ByteBuffer in) throws IOException, InvalidKeySpecException {
    int length = next(in);
    if (length == LONG_LENGTH) {
      throw ber("a length is indefinite");
    }
    if (length > LONG_LENGTH) {
      int count = length - LONG_LENGTH;
      if (count > MAX_LENGTH_BYTES) {
        throw new IOException("a length of " + count + " bytes");
      }
      int least = Math.max(LONG_LENGTH, 1 << (Byte.SIZE * (count - 1)));
      for (length = 0; count > 0; count--) {
        length = length << Byte.SIZE | next(in);
      }
      if (length < least) {
        throw ber("a length is not minimal");
      }
    }
    if (length > in.remaining()) {
      throw new IOException("a value is cut short");
    }
    return length;
  }

  private static InvalidKeySpecException ber(String reason) {
    return new InvalidKeySpecException("The key is BER, not DER: " + reason);
  }

  private static int next(ByteBuffer in) throws IOException {
    if (!in.hasRemaining()) {
      throw new IOException("a tag or a length is cut short");
    }
    return Byte.toUnsignedInt(in.get());
  }
}
