package org.ntrujca.avx2;

import org.ntrujca.kernel.portable.PortableKernel;

/** The ChaCha20 of {@code stream/chacha20.c}. */
final class Avx2KeyStream {
  /** What the C code has room for on its stack: more than any parameter set needs. */
  private static final int MAX_LENGTH = 8192;

  private Avx2KeyStream() {}

  static void fill(byte[] key, int nonce, byte[] stream) {
    if (stream.length <= MAX_LENGTH) {
      chaCha20(key, nonce, stream);
    } else {
      PortableKernel.INSTANCE.keyStream(key, nonce, stream);
    }
  }

  private static native void chaCha20(byte[] key, int nonce, byte[] stream);
}
