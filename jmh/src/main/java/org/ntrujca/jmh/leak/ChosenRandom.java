package org.ntrujca.jmh.leak;

import java.security.GeneralSecurityException;
import java.security.SecureRandom;

/**
 * Makes an operation's randomness a part of its input, so that a fixed class is fixed throughout.
 */
final class ChosenRandom extends SecureRandom {
  private static final long serialVersionUID = 1;

  private byte[] next = {};
  private int requests;

  /** Runs the operation on the start of these bytes, and says whether it asked for no others. */
  boolean suffice(byte[] bytes, Experiment.Source operation) throws GeneralSecurityException {
    next = bytes;
    requests = 0;
    operation.next();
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
