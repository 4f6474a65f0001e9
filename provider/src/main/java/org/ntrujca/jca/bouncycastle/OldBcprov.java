package org.ntrujca.jca.bouncycastle;

import java.security.InvalidAlgorithmParameterException;

/** The refusal where {@link Kdf} cannot be linked. The JDK then tries Bouncy Castle's provider. */
final class OldBcprov {
  private OldBcprov() {}

  static InvalidAlgorithmParameterException refusal(LinkageError cause) {
    return new InvalidAlgorithmParameterException(
        "Deriving or wrapping a key as Bouncy Castle does needs bcprov 1.87 or later", cause);
  }
}
