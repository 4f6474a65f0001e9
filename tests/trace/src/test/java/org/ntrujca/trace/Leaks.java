package org.ntrujca.trace;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;

/** The controls. They are instrumented like the provider, and each takes a secret of 1 or 2. */
final class Leaks {
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);

  private Leaks() {}

  static Object branch(int secret) {
    return secret == 1 ? "one" : "two";
  }

  static Object branchOnSign(int secret) {
    return secret - 2 < 0 ? "one" : "two";
  }

  static Object branchOnLong(int secret) {
    return (long) secret << 40 > 1L << 40 ? "two" : "one";
  }

  static Object lateInALoop(int secret) {
    byte[] table = new byte[2000];
    for (int i = 0; i < 1000; i++) {
      table[i + (secret & (998 - i) >> 31)] = 1;
    }
    return table;
  }

  static Object switchOn(int secret) {
    return switch (secret) {
      case 1 -> "one";
      case 2 -> "two";
      default -> "many";
    };
  }

  static Object load(int secret) {
    int[] table = new int[3];
    return table[secret];
  }

  static Object store(int secret) {
    double[] table = new double[3];
    table[secret] = 1;
    return table;
  }

  static Object allocation(int secret) {
    return new byte[secret];
  }

  static Object dividend(int secret) {
    return secret / 3;
  }

  static Object divisor(int secret) {
    return 3L % secret;
  }

  static Object floatingDivision(int secret) {
    return 3.0 / secret;
  }

  static Object floorMod(int secret) {
    return Math.floorMod(secret, 1);
  }

  static Object minimum(int secret) {
    return Math.min(secret, 0);
  }

  static Object copyOffset(int secret) {
    byte[] target = new byte[1];
    System.arraycopy(new byte[3], secret, target, 0, 1);
    return target;
  }

  static Object fillLength(int secret) {
    byte[] target = new byte[3];
    Arrays.fill(target, 0, secret, (byte) 0);
    return target;
  }

  static Object handleOffset(int secret) {
    return (int) INTS.get(new byte[6], secret);
  }

  static Object bufferOffset(int secret) {
    return ByteBuffer.allocate(3).put(secret, (byte) 0);
  }

  static Object digestLength(int secret) throws GeneralSecurityException {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    digest.update(new byte[3], 0, secret);
    return digest;
  }

  static Object arrayComparison(int secret) {
    return Arrays.equals(new byte[] {(byte) secret}, new byte[1]);
  }

  static Object bufferComparison(int secret) {
    return ByteBuffer.wrap(new byte[] {(byte) secret}).compareTo(ByteBuffer.allocate(1));
  }

  static Object bigInteger(int secret) {
    return new BigInteger(new byte[] {(byte) secret});
  }

  static Object boxing(int secret) {
    return secret;
  }

  /** Moves a secret about in every way that is allowed. */
  static Object none(int secret) throws GeneralSecurityException {
    byte[] bytes = new byte[8];
    Arrays.fill(bytes, (byte) secret);
    INTS.set(bytes, 0, Integer.rotateLeft(secret, secret));
    ByteBuffer.wrap(bytes).putInt(4, secret).put((byte) secret);
    System.arraycopy(bytes.clone(), 0, bytes, 1, 2);
    bytes[0] = (byte) (bytes[1] & -secret);
    return MessageDigest.getInstance("SHA-256").digest(Arrays.copyOf(bytes, 9));
  }
}
