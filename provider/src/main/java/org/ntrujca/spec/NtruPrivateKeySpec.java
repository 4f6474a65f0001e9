package org.ntrujca.spec;

import java.security.spec.KeySpec;
import java.security.spec.NamedParameterSpec;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A private key as its set's own software stores it. {@code KeyFactory} validates it. */
public final class NtruPrivateKeySpec implements KeySpec {
  private final NamedParameterSpec set;
  private final byte[] raw;
  private final byte @Nullable [] rawPublic;

  /**
   * Describes a key whose format includes its public half.
   *
   * @param set the key's parameter set
   * @param raw the key, which is copied
   */
  public NtruPrivateKeySpec(NamedParameterSpec set, byte[] raw) {
    this(set, raw, null);
  }

  /**
   * Describes a key with its public half, which the formats of libntru and net.sf.ntru lack.
   *
   * @param set the key's parameter set
   * @param raw the private key, which is copied
   * @param rawPublic the public key, which is copied; or null
   */
  public NtruPrivateKeySpec(NamedParameterSpec set, byte[] raw, byte @Nullable [] rawPublic) {
    this.set = Objects.requireNonNull(set, "set");
    this.raw = raw.clone();
    this.rawPublic = rawPublic == null ? null : rawPublic.clone();
  }

  /**
   * Returns the parameter set.
   *
   * @return the set, as it was given
   */
  public NamedParameterSpec getParams() {
    return set;
  }

  /**
   * Returns the raw private key.
   *
   * @return a copy
   */
  public byte[] getEncoded() {
    return raw.clone();
  }

  /**
   * Returns the raw public key. A spec from {@code KeyFactory} always has it.
   *
   * @return a copy, or null if none was given
   */
  public byte @Nullable [] getPublicEncoded() {
    return rawPublic == null ? null : rawPublic.clone();
  }
}
