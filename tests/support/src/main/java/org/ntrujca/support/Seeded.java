package org.ntrujca.support;

import java.nio.ByteBuffer;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Random;

/** Randomness that is the same in every run, so that a failure can be run again. */
public final class Seeded {
  private Seeded() {}

  public static SecureRandom random(int seed) {
    try {
      SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
      random.setSeed(ByteBuffer.allocate(Integer.BYTES).putInt(seed).array());
      return random;
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError(e);
    }
  }

  /** Bytes that depend only on their number. */
  public static byte[] bytes(int length) {
    return bytes(new Random(length), length);
  }

  /** The next bytes of a seeded generator. */
  public static byte[] bytes(Random random, int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }
}
