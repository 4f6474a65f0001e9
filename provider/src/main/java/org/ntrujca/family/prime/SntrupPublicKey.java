package org.ntrujca.family.prime;

import org.ntrujca.scheme.EncapsulationKey;

/** What the public keys of both KEMs hold. */
abstract class SntrupPublicKey implements EncapsulationKey {
  private final SntrupSet set;
  private final byte[] raw;
  final OneWayFunction function;

  /** Takes ownership of the raw key. */
  SntrupPublicKey(SntrupSet set, byte[] raw, OneWayFunction function) {
    this.set = set;
    this.raw = raw;
    this.function = function;
  }

  @Override
  public final SntrupSet set() {
    return set;
  }

  @Override
  public final byte[] raw() {
    return raw.clone();
  }
}
