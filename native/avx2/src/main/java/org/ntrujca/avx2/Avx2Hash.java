package org.ntrujca.avx2;

import org.ntrujca.kernel.Hash;
import org.ntrujca.kernel.portable.PortableKernel;

/**
 * The hashing of {@code src/main/c/hash}. SHA-512 stays in Java: the SHA extensions do not cover
 * it, and without them C has little over Java.
 */
final class Avx2Hash {
  private Avx2Hash() {}

  static void hash(Hash hash, byte[] head, int headLength, byte[] tail, byte[] digest) {
    switch (hash) {
      case SHA1, SHA256 -> hashHidingLength(hash.length(), head, headLength, tail, digest);
      default -> PortableKernel.INSTANCE.hashHidingLength(hash, head, headLength, tail, digest);
    }
  }

  static void stream(Hash hash, byte[] z, int counterLength, byte[] stream) {
    switch (hash) {
      case SHA1, SHA256 ->
          counterStream(hash.length(), z, counterLength, stream.length / hash.length(), stream);
      default -> PortableKernel.INSTANCE.hashStream(hash, z, counterLength, stream);
    }
  }

  private static native void counterStream(
      int digestSize, byte[] z, int counterLength, int digests, byte[] stream);

  /** The size of the digest tells SHA-1 from SHA-256. */
  private static native void hashHidingLength(
      int digestSize, byte[] head, int headLength, byte[] tail, byte[] digest);
}
