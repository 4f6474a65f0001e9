package org.ntrujca.avx2;

/** ChaCha20 in C, because that of JDK 17 would be half the cost of an encapsulation. */
final class Avx2KeyStream {
  private Avx2KeyStream() {}

  static native void fill(byte[] key, int nonce, byte[] stream);
}
