package org.ntrujca.jca;

import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;
import org.ntrujca.scheme.ByteSource;

/** The caller's {@code SecureRandom} as a byte source, request for request. */
public final class Randomness implements ByteSource {
  private final SecureRandom random;

  /** Null, which the JDK and Bouncy Castle both pass at times, means the platform's default. */
  public Randomness(@Nullable SecureRandom random) {
    this.random = random != null ? random : Default.INSTANCE;
  }

  @Override
  public void nextBytes(byte[] bytes) {
    random.nextBytes(bytes);
  }

  private static final class Default {
    static final SecureRandom INSTANCE = new SecureRandom();
  }
}
