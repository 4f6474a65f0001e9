package org.ntrujca.avx2;

/** The ChaCha20 of {@code stream/chacha20.c}, which says why it is not the JDK's. */
final class Avx2KeyStream {
  private Avx2KeyStream() {}

  static native void fill(byte[] key, int nonce, byte[] stream);
}
