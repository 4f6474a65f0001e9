package org.ntrujca.scheme;

import java.util.Optional;

/** A valid public key: an {@link EncryptionKey} or an {@link EncapsulationKey}. Thread-safe. */
public interface PublicHalf {
  ParameterSet set();

  /** A copy of the key as the set's own software stores it. */
  byte[] raw();

  /** Why nothing should be encrypted to this key, as a clause, if there is a reason. */
  default Optional<String> weakness() {
    return set().weakness();
  }
}
