package org.ntrujca.avx2;

import org.ntrujca.kernel.Generator;
import org.ntrujca.params.Hash;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/**
 * The generator of {@code convert/generate.h}. A digest of one block costs under half as much there
 * as through {@code MessageDigest}.
 */
final class Avx2Generator implements Generator {
  private static final boolean HAS_SHA_EXTENSIONS = hasShaExtensions();

  private final int digestSize;
  private final int counterLength;

  Avx2Generator(Hash hash, int counterLength) {
    this.digestSize = hash.length();
    this.counterLength = counterLength;
  }

  /** Where the CPU has no instructions for a hash, the JDK's assembly beats plain C. */
  static boolean accelerates(Hash hash) {
    return HAS_SHA_EXTENSIONS && hash != Hash.SHA512;
  }

  @Override
  public int drawPositions(
      byte[] z, int candidates, int width, int n, SparsePolynomial polynomial) {
    Weights w = polynomial.weights();
    short[] terms = polynomial.terms();
    return draw(
        digestSize,
        counterLength,
        z,
        candidates,
        width,
        n,
        w.first(),
        w.second(),
        w.third(),
        terms);
  }

  @Override
  public int addMask(byte[] seed, int count, int sign, short[] trits) {
    return mask(digestSize, counterLength, seed, count, sign, trits);
  }

  private static native boolean hasShaExtensions();

  private static native int draw(
      int digestSize,
      int counterLength,
      byte[] z,
      int candidates,
      int width,
      int n,
      int first,
      int second,
      int third,
      short[] terms);

  private static native int mask(
      int digestSize, int counterLength, byte[] seed, int count, int sign, short[] trits);
}
