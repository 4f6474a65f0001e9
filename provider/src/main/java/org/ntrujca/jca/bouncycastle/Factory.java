package org.ntrujca.jca.bouncycastle;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import org.jspecify.annotations.Nullable;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.interfaces.NtruPublicKey;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.jca.NtruKeyFactory;
import org.ntrujca.jca.Scope;

/** Validates keys as any of our factories does, and gives them in Bouncy Castle's classes. */
final class Factory extends NtruKeyFactory {
  private final Kind kind;

  Factory(Kind kind, Scope scope, MultiplierChoice choice) {
    super(scope, choice);
    this.kind = kind;
  }

  @Override
  protected PublicKey engineGeneratePublic(@Nullable KeySpec spec) throws InvalidKeySpecException {
    return PublicKeys.standIn(kind, (NtruPublicKey) super.engineGeneratePublic(spec));
  }

  @Override
  protected PrivateKey engineGeneratePrivate(@Nullable KeySpec spec)
      throws InvalidKeySpecException {
    return PrivateKeys.standIn(kind, (NtruPrivateKey) super.engineGeneratePrivate(spec));
  }

  @Override
  protected Key engineTranslateKey(@Nullable Key key) throws InvalidKeyException {
    Key ordinary = super.engineTranslateKey(key);
    return ordinary instanceof NtruPrivateKey secret
        ? PrivateKeys.standIn(kind, secret)
        : PublicKeys.standIn(kind, (NtruPublicKey) ordinary);
  }
}
