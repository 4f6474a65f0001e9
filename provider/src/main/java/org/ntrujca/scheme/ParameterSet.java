package org.ntrujca.scheme;

import java.util.List;
import java.util.Optional;
import org.ntrujca.ring.Ring;

/** Everything that a set's name fixes. There is one instance for each name. */
public sealed interface ParameterSet permits CipherSet, KemSet {
  String name();

  /** Other names, which count unless a set has them as its own. */
  default List<String> aliases() {
    return List.of();
  }

  /** The name of its {@link Family}. */
  String algorithm();

  SetStatus status();

  Ring ring();

  int ciphertextLength();

  /** 0 for a KEM. */
  int maxMessageLength();

  KeySyntax syntax();

  Scheme scheme();

  /** Why nothing should be encrypted under this set, as a clause, if there is a reason. */
  default Optional<String> weakness() {
    return Optional.empty();
  }

  /** The level that the set's authors claimed, or else 256. Only the JDK's crypto policy asks. */
  default int claimedSecurityBits() {
    return 256;
  }

  /** The message for a name that no set has. The name may be hostile, so little of it is shown. */
  static String describeUnknown(String name) {
    int quoted = 40;
    String shown = name.length() > quoted ? name.substring(0, quoted) + "..." : name;
    return "Unknown NTRU parameter set \"" + shown.replaceAll("[^ -~]", "?") + "\"";
  }
}
