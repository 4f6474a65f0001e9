package org.ntrujca.params;

import java.util.Optional;
import org.ntrujca.ring.Ring;

/** Everything that a set's name fixes. There is one instance for each name. */
public interface ParameterSet {
  String name();

  Algorithm algorithm();

  Standing standing();

  Ring ring();

  int ciphertextLength();

  /** 0 for a KEM. */
  int maxMessageLength();

  /** Why nothing should be encrypted under this set, as a clause, if there is a reason. */
  default Optional<String> weakness() {
    return Optional.empty();
  }

  /** The level that the set's authors claimed, or else 256. Only the JDK's crypto policy asks. */
  default int claimedSecurityBits() {
    return 256;
  }
}
