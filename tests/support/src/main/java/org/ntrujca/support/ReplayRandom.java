package org.ntrujca.support;

import java.io.ByteArrayOutputStream;
import java.security.SecureRandom;

/** Hands out the given bytes in order, and fails if asked for more. */
public final class ReplayRandom extends SecureRandom {
  private static final long serialVersionUID = 1;

  private final byte[] bytes;
  private int position;

  public ReplayRandom(byte[]... pieces) {
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    for (byte[] piece : pieces) {
      joined.writeBytes(piece);
    }
    bytes = joined.toByteArray();
  }

  /** The salts that a known answer's encryptor drew: those it dropped, then the one it used. */
  public static ReplayRandom saltsOf(Vector vector) {
    byte[] rejected = vector.has("rejected") ? vector.bytes("rejected") : new byte[0];
    return new ReplayRandom(rejected, vector.bytes("salt"));
  }

  @Override
  public void nextBytes(byte[] target) {
    if (target.length > remaining()) {
      throw new AssertionError("asked for " + target.length + " bytes; " + remaining() + " remain");
    }
    System.arraycopy(bytes, position, target, 0, target.length);
    position += target.length;
  }

  public int remaining() {
    return bytes.length - position;
  }
}
