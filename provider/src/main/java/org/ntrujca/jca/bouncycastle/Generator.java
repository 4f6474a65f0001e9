package org.ntrujca.jca.bouncycastle;

import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.NamedParameterSpec;
import org.jspecify.annotations.Nullable;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.jca.NtruKeyPairGenerator;
import org.ntrujca.jca.Scope;
import org.ntrujca.scheme.ParameterSet;

/** Also takes any spec that has a name, and gives keys of Bouncy Castle's classes. */
final class Generator extends NtruKeyPairGenerator {
  private final Kind kind;

  /** Whether the program seems written for those classes. One of their specs settles it. */
  private boolean expectsTheirs;

  Generator(
      Kind kind,
      Scope scope,
      ParameterSet byDefault,
      boolean expectsTheirs,
      MultiplierChoice choice) {
    super(scope, byDefault, choice);
    this.kind = kind;
    this.expectsTheirs = expectsTheirs;
  }

  @Override
  public void initialize(@Nullable AlgorithmParameterSpec params, @Nullable SecureRandom random)
      throws InvalidAlgorithmParameterException {
    String name = params == null || params instanceof NamedParameterSpec ? null : nameOf(params);
    super.initialize(name != null ? new NamedParameterSpec(name) : params, random);
    expectsTheirs |= name != null;
  }

  @Override
  public KeyPair generateKeyPair() {
    KeyPair keys = super.generateKeyPair();
    if (!expectsTheirs) {
      return keys;
    }
    NtruPrivateKey key = PrivateKeys.standIn(kind, (NtruPrivateKey) keys.getPrivate());
    return new KeyPair(key.getPublicKey(), key);
  }

  /** Bouncy Castle asks in the same way, but its class for that has moved between releases. */
  private static @Nullable String nameOf(AlgorithmParameterSpec params) {
    try {
      Object name = params.getClass().getMethod("getName").invoke(params);
      return name instanceof String text ? text : null;
    } catch (ReflectiveOperationException nameless) {
      return null;
    }
  }
}
