package org.ntrujca.kernel.index;

import org.ntrujca.ring.Wipe;

/** One part b of a sparse polynomial, in the form that a method works on: here, as it comes. */
class Terms {
  /** The paper's D, with each position's sign. */
  final short[] d;

  Terms(int weight) {
    d = new short[weight];
  }

  /** Takes as many terms as this part has, from the given place on. */
  void read(short[] terms, int from) {
    System.arraycopy(terms, from, d, 0, d.length);
  }

  final boolean isBinary() {
    int signs = 0;
    for (short term : d) {
      signs |= term;
    }
    return signs >= 0;
  }

  /** Any mixture of wiped and unwiped entries can still be multiplied without an exception. */
  void wipe() {
    Wipe.all(d);
  }
}
