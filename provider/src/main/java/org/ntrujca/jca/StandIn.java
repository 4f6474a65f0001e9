package org.ntrujca.jca;

import java.security.Key;
import org.jspecify.annotations.Nullable;

/** One of our keys in another library's class. It works as the ordinary key that it holds. */
public interface StandIn {
  Key ordinary();

  /** The ordinary key of a stand-in, and anything else as it is. */
  static @Nullable Object unwrap(@Nullable Object key) {
    return key instanceof StandIn standIn ? standIn.ordinary() : key;
  }
}
