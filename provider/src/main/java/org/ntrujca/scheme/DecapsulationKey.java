package org.ntrujca.scheme;

import java.security.InvalidKeyException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Multiplier;

/** A private key of a {@link KemSet}. */
public abstract class DecapsulationKey extends PrivateHalf {
  protected DecapsulationKey(byte[] raw) {
    super(raw);
  }

  @Override
  public abstract EncapsulationKey publicHalf();

  /**
   * Opens a ciphertext that the caller has found to have the set's length.
   *
   * @return the secret, or null if the set rejects explicitly and has done so
   * @throws InvalidKeyException if the key has been destroyed
   */
  public abstract byte @Nullable [] decapsulate(byte[] ciphertext, Multiplier multiplier)
      throws InvalidKeyException;
}
