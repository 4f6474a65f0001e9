package org.ntrujca.scheme;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ntrujca.params.ParameterSet;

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

  /** A public key that comes with a private one must be the one that it holds or determines. */
  public static void requireOwnPublicHalf(byte @Nullable [] given, byte[] own)
      throws InvalidKeySpecException {
    if (given != null && !Arrays.equals(given, own)) {
      throw new InvalidKeySpecException("The given public key is not the private key's own");
    }
  }

  private static void requireLength(String kind, ParameterSet set, byte[] raw, int expected)
      throws InvalidKeySpecException {
    if (raw.length != expected) {
      throw new InvalidKeySpecException(
          "A " + kind + " key of " + set.name() + " has " + expected + " bytes, not " + raw.length);
    }
  }
}
