package org.ntrujca.spec;

import java.security.spec.KeySpec;
import java.security.spec.NamedParameterSpec;
import java.util.Objects;

/** A public key as its set's own software stores it. {@code KeyFactory} validates it. */
public final class NtruPublicKeySpec implements KeySpec {
  private final NamedParameterSpec set;
  private final byte[] raw;

  /**
   * Describes a key.
   *
   * @param set the key's parameter set
   * @param raw the key, which is copied
   */
  public NtruPublicKeySpec(NamedParameterSpec set, byte[] raw) {
    this.set = Objects.requireNonNull(set, "set");
    this.raw = raw.clone();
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
   * Returns the raw key.
   *
   * @return a copy
   */
  public byte[] getEncoded() {
    return raw.clone();
  }
}
