package org.ntrujca.ring;

/**
 * Erases the buffers of an operation by copying zeros. JDK 17 compiles each {@code Arrays.fill}
 * into several loops, which on arrays this short is slower to run and far slower to compile.
 */
public final class Wipe {
  private static final int USUAL_LENGTH = 4096;
  private static final byte[] ZERO_BYTES = new byte[USUAL_LENGTH];
  private static final short[] ZERO_SHORTS = new short[USUAL_LENGTH];

  private Wipe() {}

  public static void all(byte[] secret) {
    range(secret, 0, secret.length);
  }

  public static void all(short[] secret) {
    short[] zeros = secret.length <= USUAL_LENGTH ? ZERO_SHORTS : new short[secret.length];
    System.arraycopy(zeros, 0, secret, 0, secret.length);
  }

  public static void range(byte[] secret, int from, int to) {
    byte[] zeros = to <= USUAL_LENGTH ? ZERO_BYTES : new byte[to];
    System.arraycopy(zeros, from, secret, from, to - from);
  }
}
