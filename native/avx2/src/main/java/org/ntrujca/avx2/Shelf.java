package org.ntrujca.avx2;

import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import org.jspecify.annotations.Nullable;

/**
 * Places in the library's own memory for the factors of busy keys. The copy that a call otherwise
 * makes pushes its other data out of the first-level cache, and costs 7% of an operation. A key
 * that finds no place loses only that speed.
 *
 * <p>Wiping a factor wipes its place. One that is merely dropped stays there until the place is
 * used again, as it does on the heap.
 */
final class Shelf {
  static final int PLACES = 64;
  static final int NOWHERE = -1;

  /** Phantom, since a weak reference is cleared while a finaliser could still use its factor. */
  private static final @Nullable Reference<?>[] OWNERS = new Reference<?>[PLACES];

  private Shelf() {}

  /**
   * Copies a factor to a free place, if there is one. The place is its own while the array is
   * reachable, and so throughout a native call, which takes the array beside the place.
   */
  static synchronized int place(byte[] factor) {
    for (int place = 0; place < PLACES; place++) {
      Reference<?> owner = OWNERS[place];
      if (owner == null || owner.refersTo(null)) {
        OWNERS[place] = new PhantomReference<>(factor, null);
        put(place, factor);
        return place;
      }
    }
    return NOWHERE;
  }

  /** Replaces all that the place holds. */
  static native void put(int place, byte[] factor);
}
