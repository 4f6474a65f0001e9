package org.ntrujca.ring;

import java.util.Arrays;

/**
 * Erases secrets. The usual buffers of an operation get a copy of zeros: JDK 17 compiles each
 * {@code Arrays.fill} into several loops, which on arrays this short is slower to run and far
 * slower to compile.
 */
public final class Wipe {
  private static final int USUAL_LENGTH = 4096;
  private static final byte[] ZERO_BYTES = new byte[USUAL_LENGTH];
  private static final short[] ZERO_SHORTS = new short[USUAL_LENGTH];
  private static final char[] ZERO_CHARS = new char[USUAL_LENGTH];

  private Wipe() {}

  public static void all(byte[] secret) {
    range(secret, 0, secret.length);
  }

  public static void all(short[] secret) {
    if (secret.length <= USUAL_LENGTH) {
      System.arraycopy(ZERO_SHORTS, 0, secret, 0, secret.length);
    } else {
      Arrays.fill(secret, (short) 0);
    }
  }

  public static void all(char[] secret) {
    if (secret.length <= USUAL_LENGTH) {
      System.arraycopy(ZERO_CHARS, 0, secret, 0, secret.length);
    } else {
      Arrays.fill(secret, (char) 0);
    }
  }

  public static void all(int[] secret) {
    Arrays.fill(secret, 0);
  }

  public static void all(long[] secret) {
    Arrays.fill(secret, 0);
  }

  public static void range(byte[] secret, int from, int to) {
    if (to <= USUAL_LENGTH) {
      System.arraycopy(ZERO_BYTES, from, secret, from, to - from);
    } else {
      Arrays.fill(secret, from, to, (byte) 0);
    }
  }
}
