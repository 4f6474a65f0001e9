package org.ntrujca.avx2;

import org.ntrujca.kernel.Hash;
import org.ntrujca.kernel.portable.PortableKernel;

/** The length-hiding hash of {@code src/main/c/hash}. */
final class Avx2Hash {
  private Avx2Hash() {}

  static void hash(Hash hash, byte[] head, int headLength, byte[] tail, byte[] digest) {
    switch (hash) {
      case SHA1, SHA256 -> hashHidingLength(hash.length(), head, headLength, tail, digest);
      // The SHA extensions cover no other, and without them C has little over Java.
      default -> PortableKernel.INSTANCE.hashHidingLength(hash, head, headLength, tail, digest);
    }
  }

  /** The size of the digest tells SHA-1 from SHA-256. */
  private static native void hashHidingLength(
      int digestSize, byte[] head, int headLength, byte[] tail, byte[] digest);
}
