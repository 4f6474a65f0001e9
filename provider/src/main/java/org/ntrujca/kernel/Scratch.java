package org.ntrujca.kernel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.ntrujca.ring.Wipe;

/**
 * Working memory on loan for one operation. All that it lends is zero, and closing it wipes all of
 * that again, however the operation ends. It keeps the memory, for the next operation that asks for
 * the same lengths. Not thread-safe.
 */
public final class Scratch implements AutoCloseable {
  /** A sort of memory: how to make it in some size, and how to leave it as it was made. */
  public record Kind<T>(IntFunction<T> maker, Consumer<T> wiper) {}

  private static final Kind<byte[]> BYTES = new Kind<>(byte[]::new, Wipe::all);
  private static final Kind<short[]> SHORTS = new Kind<>(short[]::new, Wipe::all);
  private static final Kind<int[]> INTS = new Kind<>(int[]::new, Wipe::all);
  private static final Kind<long[]> LONGS = new Kind<>(long[]::new, Wipe::all);

  /** What a dozen parameter sets ask for. A scratch that outgrows this is not used again. */
  private static final int MAX_ITEMS = 400;

  private static final int BUCKETS = 256;
  private static final int NONE = -1;

  /** The kernels' own. Their loans lie within those of a scheme, which has another pool. */
  private static final Pool<Scratch> OF_KERNELS =
      new Pool<>(Pool.SLOTS_FOR_ALL_THREADS, Scratch::new);

  private final Pool<Scratch> home;
  private final List<Item<?>> items = new ArrayList<>();

  /** The items again, chained by their sizes. */
  private final @Nullable Item<?>[] buckets = new Item<?>[BUCKETS];

  /** Loans are chained by number, since storing a reference costs the collector's barrier. */
  private int latestLoan = NONE;

  public Scratch(Pool<Scratch> home) {
    this.home = home;
  }

  /** For one call of a kernel. */
  public static Scratch borrow() {
    return OF_KERNELS.take();
  }

  public byte[] bytes(int length) {
    return lend(BYTES, length);
  }

  public short[] shorts(int length) {
    return lend(SHORTS, length);
  }

  public int[] ints(int length) {
    return lend(INTS, length);
  }

  public long[] longs(int length) {
    return lend(LONGS, length);
  }

  public <T> T lend(Kind<T> kind, int size) {
    Item<T> item = idleItem(kind, size);
    item.onLoan = true;
    item.earlierLoan = latestLoan;
    latestLoan = item.number;
    return item.memory;
  }

  @Override
  public void close() {
    while (latestLoan != NONE) {
      Item<?> item = items.get(latestLoan);
      item.wipe();
      latestLoan = item.earlierLoan;
    }
    if (items.size() <= MAX_ITEMS) {
      home.giveBack(this);
    }
  }

  @SuppressWarnings({"unchecked", "ReferenceEquality"}) // An item of this very kind holds a T.
  private <T> Item<T> idleItem(Kind<T> kind, int size) {
    int bucket = size & (BUCKETS - 1);
    for (Item<?> item = buckets[bucket]; item != null; item = item.nextInBucket) {
      if (!item.onLoan && item.size == size && item.kind == kind) {
        return (Item<T>) item;
      }
    }
    Item<T> made = new Item<>(kind, size, items.size(), buckets[bucket]);
    items.add(made);
    buckets[bucket] = made;
    return made;
  }

  private static final class Item<T> {
    final Kind<T> kind;
    final int size;
    final T memory;
    final int number;
    final @Nullable Item<?> nextInBucket;
    boolean onLoan;
    int earlierLoan;

    Item(Kind<T> kind, int size, int number, @Nullable Item<?> nextInBucket) {
      this.kind = kind;
      this.size = size;
      this.memory = kind.maker().apply(size);
      this.number = number;
      this.nextInBucket = nextInBucket;
    }

    void wipe() {
      kind.wiper().accept(memory);
      onLoan = false;
    }
  }
}
