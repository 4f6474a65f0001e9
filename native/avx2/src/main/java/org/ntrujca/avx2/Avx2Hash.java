package org.ntrujca.avx2;

import org.ntrujca.kernel.Hash;
import org.ntrujca.kernel.portable.PortableKernel;

/**
 * The SHA-1 and SHA-256 of {@code src/main/c/hash}. Only legacy sets need the same of SHA-512,
 * which stays in Java.
 */
final class Avx2Hash {
  private final boolean mayUseExtensions;

  Avx2Hash(boolean mayUseExtensions) {
    this.mayUseExtensions = mayUseExtensions;
  }

  void hash(Hash hash, byte[] head, int headLength, byte[] tail, byte[] digest) {
    switch (hash) {
      case SHA1, SHA256 ->
          hashHidingLength(hash.length(), mayUseExtensions, head, headLength, tail, digest);
      default -> PortableKernel.INSTANCE.hashHidingLength(hash, head, headLength, tail, digest);
    }
  }

  void stream(Hash hash, byte[] z, int counterLength, byte[] stream) {
    int digests = stream.length / hash.length();
    switch (hash) {
      case SHA1, SHA256 ->
          counterStream(hash.length(), mayUseExtensions, z, counterLength, digests, stream);
      default -> PortableKernel.INSTANCE.hashStream(hash, z, counterLength, stream);
    }
  }

  private static native void counterStream(
      int digestSize, boolean extensions, byte[] z, int counterLength, int digests, byte[] stream);

  /** The size of the digest tells SHA-1 from SHA-256. */
  private static native void hashHidingLength(
      int digestSize, boolean extensions, byte[] head, int headLength, byte[] tail, byte[] digest);
}
