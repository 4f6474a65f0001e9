package org.ntrujca.scheme.sves;

import org.ntrujca.scheme.Backend;

/** The secret f, in whichever form a key has it. Thread-safe. */
public interface Trapdoor {
  /** Strips the blinding from the ciphertext e, leaving the masked message m'. */
  void recover(Backend backend, short[] e, short[] scratch, short[] trits);

  /** product = f·a. */
  void multiply(Backend backend, short[] a, short[] product);

  void wipe();
}
