package org.ntrujca.trace;

import java.security.SecureRandom;
import java.util.Arrays;
import org.ntrujca.support.Seeded;

/** Seeded randomness that counts its requests. A cipher makes one for each salt that it tries. */
final class Salts extends SecureRandom {
  private static final long serialVersionUID = 1;

  private final SecureRandom source;
  private final int leadingOnes;
  private int count;
  private int length;

  Salts(int seed) {
    this(seed, 0);
  }

  /** Each salt starts with so many bytes of ones. */
  Salts(int seed, int leadingOnes) {
    this.source = Seeded.random(seed);
    this.leadingOnes = leadingOnes;
  }

  @Override
  public void nextBytes(byte[] salt) {
    source.nextBytes(salt);
    Arrays.fill(salt, 0, leadingOnes, (byte) -1);
    count++;
    length = salt.length;
  }

  int count() {
    return count;
  }

  /** Of the last salt, in bytes. */
  int length() {
    return length;
  }
}
