package org.ntrujca.scheme;

import java.security.spec.InvalidKeySpecException;

/** A private key is well formed, but its format lacks h and none came with it. */
public final class MissingPublicHalfException extends InvalidKeySpecException {
  private static final long serialVersionUID = 1;

  public MissingPublicHalfException(ParameterSet set) {
    super(
        "A private key of "
            + set.name()
            + " needs its public half, which cannot be derived from it:"
            + " use NtruPrivateKeySpec(set, raw, rawPublic)");
  }
}
