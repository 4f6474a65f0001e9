package org.ntrujca.scheme;

/** A public key of an {@code SNTRUP} set. */
public interface EncapsulationKey extends PublicHalf {
  int SECRET_LENGTH = 32;

  /** Makes a fresh secret, writes it to {@code secret}, and returns its ciphertext. */
  byte[] encapsulate(ByteSource random, Backend backend, byte[] secret);

  /** The same, with its random bytes expanded from one short request. */
  default byte[] encapsulateFromSeed(ByteSource random, Backend backend, byte[] secret) {
    try (SeedExpander expanded = new SeedExpander(random, backend)) {
      return encapsulate(expanded, backend, secret);
    }
  }
}
