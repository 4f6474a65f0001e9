package org.ntrujca.kernel;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Working memory that is wiped and waiting for its next operation. Thread-safe.
 *
 * <p>The pool forgets what it lends. So memory that an {@code Error} keeps from being wiped and
 * given back is never used again, and new memory takes its place. Unlike a {@code ThreadLocal}, a
 * pool pins no class loader, and a thread that lives for one operation allocates nothing.
 */
public final class Pool<T> {
  /** Enough for every thread that is running, and for some that were suspended at work. */
  public static final int SLOTS_FOR_ALL_THREADS = 4 * Runtime.getRuntime().availableProcessors();

  /**
   * References from one slot to the next, and before the first. So no slot shares a pair of cache
   * lines with another, or with the array's length, which every thread reads.
   */
  private static final int SPACING = 32;

  private final int slots;
  private final Function<Pool<T>, T> maker;
  private final AtomicReferenceArray<@Nullable T> idle;

  /** The maker is told the pool, for memory that gives itself back. */
  public Pool(int slots, Function<Pool<T>, T> maker) {
    this.slots = slots;
    this.maker = maker;
    this.idle = new AtomicReferenceArray<>((slots + 1) * SPACING);
  }

  public T take() {
    for (int i = 0, at = home(); i < slots; i++, at = next(at)) {
      T memory = idle.get(at);
      if (memory != null && idle.compareAndSet(at, memory, null)) {
        return memory;
      }
    }
    return maker.apply(this);
  }

  /** Takes wiped memory. Of two that race for one slot, one is left to the garbage collector. */
  public void giveBack(T memory) {
    for (int i = 0, at = home(); i < slots; i++, at = next(at)) {
      if (idle.get(at) == null) {
        idle.setRelease(at, memory);
        return;
      }
    }
  }

  /** A thread tries the same slot first each time, for its cache. */
  private int home() {
    return (Math.floorMod((int) Thread.currentThread().getId(), slots) + 1) * SPACING;
  }

  private int next(int at) {
    return at == slots * SPACING ? SPACING : at + SPACING;
  }
}
