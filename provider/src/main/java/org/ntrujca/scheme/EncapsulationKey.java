package org.ntrujca.scheme;

import org.ntrujca.kernel.Multiplier;

/** A public key of a {@link KemSet}. */
public interface EncapsulationKey extends PublicHalf {
  int SECRET_LENGTH = 32;

  /** Makes a fresh secret, writes it to {@code secret}, and returns its ciphertext. */
  byte[] encapsulate(ByteSource random, Multiplier multiplier, byte[] secret);

  /** The same, with its random bytes expanded from one short request. */
  default byte[] encapsulateFromSeed(ByteSource random, Multiplier multiplier, byte[] secret) {
    try (SeedExpander expanded = new SeedExpander(random, multiplier)) {
      return encapsulate(expanded, multiplier, secret);
    }
  }
}
