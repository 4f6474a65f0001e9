package org.ntrujca.avx2;

import org.jspecify.annotations.Nullable;

/**
 * The lengths of arrays as {@code jni/bridge.h} wants them: -1 for null.
 *
 * <p>C has to enter the JVM to learn a length, so the native methods of encryption and decryption
 * are told it after each array, and check it. They rely on its being true: each is private, and its
 * only caller is the overload that adds the lengths.
 */
final class Lengths {
  private Lengths() {}

  static int of(byte @Nullable [] array) {
    return array == null ? -1 : array.length;
  }

  static int of(short @Nullable [] array) {
    return array == null ? -1 : array.length;
  }
}
