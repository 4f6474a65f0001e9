package org.ntrujca.avx2;

import org.ntrujca.kernel.portable.PortableKernel;

/** The ChaCha20 and AES of {@code src/main/c/stream}. */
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

  static void fillByAes(byte[] key, byte[] stream) {
    if (!aes256(key, stream)) {
      PortableKernel.INSTANCE.aesStream(key, stream);
    }
  }

  private static native void chaCha20(byte[] key, int nonce, byte[] stream);

  /** False if the CPU has no AES instructions. */
  private static native boolean aes256(byte[] key, byte[] stream);
}
