package org.ntrujca.avx2;

import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.params.Hash;

/** The length-hiding hash of {@code src/main/c/hash}. */
final class Avx2Hash {
  private Avx2Hash() {}

  static void hash(Hash hash, byte[] head, int headLength, byte[] tail, byte[] digest) {
    if (hash == Hash.SHA512) {
      // The SHA extensions do not cover it, and without them C has little over Java.
      PortableKernel.INSTANCE.hashHidingLength(hash, head, headLength, tail, digest);
    } else {
      hashHidingLength(hash.length(), head, headLength, tail, digest);
    }
  }

  /** The size of the digest tells SHA-1 from SHA-256. */
  private static void hashHidingLength(
      int digestSize, byte[] head, int headLength, byte[] tail, byte[] digest) {
    hashHidingLength(
        digestSize,
        head,
        Lengths.of(head),
        headLength,
        tail,
        Lengths.of(tail),
        digest,
        Lengths.of(digest));
  }

  private static native void hashHidingLength(
      int digestSize,
      byte[] head,
      int headSize,
      int headLength,
      byte[] tail,
      int tailLength,
      byte[] digest,
      int digestLength);
}
