package org.ntrujca.scheme;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.ntrujca.ring.Ring;

/** The checks that every {@link Scheme} makes of raw keys. */
public final class RawKeys {
  private RawKeys() {}

  public static void requirePublicLength(ParameterSet set, byte[] raw, int expected)
      throws InvalidKeySpecException {
    requireLength("public", set, raw, expected);
  }

  public static void requirePrivateLength(ParameterSet set, byte[] raw, int expected)
      throws InvalidKeySpecException {
    requireLength("private", set, raw, expected);
  }

  /** Some programs store a key without its header. This names that cause of a wrong length. */
  public static void refuseHeaderless(ParameterSet set, byte[] raw, int expected, byte[] header)
      throws InvalidKeySpecException {
    if (header.length > 0 && raw.length == expected - header.length) {
      throw new InvalidKeySpecException(
          "The key has %s bytes, not %s: it seems to lack its header, which in %s is the %s bytes %s"
              .formatted(
                  raw.length,
                  expected,
                  set.name(),
                  header.length,
                  HexFormat.ofDelimiter(" ").formatHex(header)));
    }
  }

  /** Refuses the key if a check in the workspace has failed. Why a key is bad is no secret. */
  public static void requireChecks(Workspace work, String complaint)
      throws InvalidKeySpecException {
    if (work.verdict() == 0) {
      throw new InvalidKeySpecException(complaint);
    }
  }

  /** A public key that comes with a private one must be the one that it holds or determines. */
  public static void requireOwnPublicHalf(byte @Nullable [] given, byte[] own)
      throws InvalidKeySpecException {
    if (given != null && !Arrays.equals(given, own)) {
      throw new InvalidKeySpecException("The given public key is not the private key's own");
    }
  }

  /**
   * Refuses an h that would expose messages. A true one looks uniform modulo q, and fails here less
   * than once in 2^200. No test finds every bad key, since its maker can always keep a way in.
   *
   * <ul>
   *   <li>Few distinct coefficients: h = 0, the h = 3g that f = 1 gives, or any multiple of a small
   *       polynomial plus a constant. Then r·h does not cover the message.
   *   <li>Coefficients of one parity, where q is even. Then r·h leaves the message's low bits bare.
   * </ul>
   */
  public static void requireRandomLooking(Ring ring, short[] h) throws InvalidKeySpecException {
    int tooFew = Math.min(ring.n(), ring.q()) / 3;
    int distinct = countDistinct(h, ring.q(), tooFew + 1);
    if (distinct <= tooFew) {
      throw new InvalidKeySpecException(
          "The public key would expose messages: its coefficients take too few values ("
              + distinct
              + ")");
    }
    if (ring.q() % 2 == 0 && haveOneParity(h)) {
      throw new InvalidKeySpecException(
          "The public key would expose messages: its coefficients all have one parity");
    }
  }

  /** Stops once it has found enough. */
  private static int countDistinct(short[] h, int q, int enough) {
    long[] seen = new long[q / Long.SIZE + 1];
    int distinct = 0;
    for (int i = 0; i < h.length && distinct < enough; i++) {
      long word = seen[h[i] >> 6];
      distinct += (int) (~word >>> h[i]) & 1;
      seen[h[i] >> 6] = word | 1L << h[i];
    }
    return distinct;
  }

  private static boolean haveOneParity(short[] h) {
    for (short coefficient : h) {
      if ((coefficient - h[0]) % 2 != 0) {
        return false;
      }
    }
    return true;
  }

  private static void requireLength(String kind, ParameterSet set, byte[] raw, int expected)
      throws InvalidKeySpecException {
    if (raw.length != expected) {
      throw new InvalidKeySpecException(
          "A " + kind + " key of " + set.name() + " has " + expected + " bytes, not " + raw.length);
    }
  }
}
