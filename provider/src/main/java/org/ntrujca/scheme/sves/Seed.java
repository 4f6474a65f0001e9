package org.ntrujca.scheme.sves;

/** The input from which a sparse polynomial is drawn. Samplers see only its hashes. */
public interface Seed {
  /** Writes H(seed || suffix). */
  void hash(byte[] suffix, byte[] digest);

  default void hash(byte[] digest) {
    hash(new byte[0], digest);
  }
}
