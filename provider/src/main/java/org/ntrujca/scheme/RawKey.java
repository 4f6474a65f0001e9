package org.ntrujca.scheme;

import org.jspecify.annotations.Nullable;
import org.ntrujca.ring.Wipe;

/** A key as its set's own software stores it, not yet validated. The arrays are not copied. */
public final class RawKey {
  private final ParameterSet set;
  private final byte[] bytes;
  private final byte @Nullable [] publicBytes;

  public RawKey(ParameterSet set, byte[] bytes) {
    this(set, bytes, null);
  }

  public RawKey(ParameterSet set, byte[] bytes, byte @Nullable [] publicBytes) {
    this.set = set;
    this.bytes = bytes;
    this.publicBytes = publicBytes;
  }

  public ParameterSet set() {
    return set;
  }

  public byte[] bytes() {
    return bytes;
  }

  /** The raw public key, where it travels beside a private one. */
  public byte @Nullable [] publicBytes() {
    return publicBytes;
  }

  public void wipe() {
    Wipe.all(bytes);
  }
}
