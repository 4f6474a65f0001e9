package org.ntrujca.avx2;

import java.util.Arrays;
import org.ntrujca.kernel.Factor;

/** A factor as the C code has prepared it. It is on the Java heap, and so needs no freeing. */
abstract class Prepared<T> implements Factor<T> {
  /** How many uses lie between two requests for a place on the shelf. */
  static final int PATIENCE = 256;

  final byte[] bytes;
  private volatile int place = Shelf.NOWHERE;

  /** Threads may lose each other's counts, which only delays a request. */
  private int uses;

  Prepared(int size) {
    bytes = new byte[size];
  }

  /** For a factor of this kernel. */
  static Prepared<?> of(Factor<?> factor) {
    return (Prepared<?>) factor;
  }

  /** Counts one use, and says where the {@link Shelf} has the bytes. */
  final int place() {
    if (place == Shelf.NOWHERE && ++uses % PATIENCE == 0) {
      seekPlace();
    }
    return place;
  }

  private synchronized void seekPlace() {
    if (place == Shelf.NOWHERE) {
      place = Shelf.place(bytes);
    }
  }

  @Override
  public final synchronized void wipe() {
    Arrays.fill(bytes, (byte) 0);
    if (place != Shelf.NOWHERE) {
      Shelf.put(place, bytes);
    }
  }
}
