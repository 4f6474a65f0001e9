package org.ntrujca.jmh.leak;

import java.security.SecureRandom;

/**
 * Makes an operation's randomness a part of its input, so that a fixed class is fixed throughout.
 */
final class ChosenRandom extends SecureRandom {
  private static final long serialVersionUID = 1;

  private byte[] next = {};
  private int requests;

  /** Answers the next request from the start of these bytes. */
  void choose(byte[] bytes) {
    next = bytes;
    requests = 0;
  }

  /** Whether the chosen bytes were all that the operation needed. */
  boolean sufficed() {
    return requests == 1;
  }

  @Override
  public void nextBytes(byte[] bytes) {
    if (requests++ == 0) {
      System.arraycopy(next, 0, bytes, 0, bytes.length);
    } else {
      super.nextBytes(bytes);
    }
  }
}
