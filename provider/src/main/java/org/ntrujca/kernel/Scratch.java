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

  /**
   * For a batch of keys and a dozen parameter sets. A scratch that outgrows it is not used again.
   */
  private static final int MAX_ITEMS = 800;

  private static final int BUCKETS = 256;
  private static final int NONE = -1;

  /** The kernels' own. Their loans lie within those of a scheme, which has another pool. */
  private static final Pool<Scratch> OF_KERNELS =
      new Pool<>(Pool.SLOTS_FOR_ALL_THREADS, Scratch::new);

  private final Pool<Scratch> home;
  private final List<Stock<?>> stocks = new ArrayList<>();

  /** The stocks again, chained by their sizes. */
  private final @Nullable Stock<?>[] buckets = new Stock<?>[BUCKETS];

  /**
   * Stocks that lend are chained by number, since storing a reference costs the collector's
   * barrier.
   */
  private int latestLender = NONE;

  private int items;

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
    Stock<T> stock = stockOf(kind, size);
    if (stock.lent == stock.items.size()) {
      stock.items.add(kind.maker().apply(size));
      items++;
    }
    T item = stock.items.get(stock.lent);
    if (stock.lent++ == 0) {
      stock.earlierLender = latestLender;
      latestLender = stock.number;
    }
    return item;
  }

  @Override
  public void close() {
    while (latestLender != NONE) {
      Stock<?> stock = stocks.get(latestLender);
      stock.takeBack();
      latestLender = stock.earlierLender;
    }
    if (items <= MAX_ITEMS) {
      home.giveBack(this);
    }
  }

  @SuppressWarnings({"unchecked", "ReferenceEquality"}) // A stock of this very kind holds Ts.
  private <T> Stock<T> stockOf(Kind<T> kind, int size) {
    int bucket = size & (BUCKETS - 1);
    for (Stock<?> stock = buckets[bucket]; stock != null; stock = stock.nextInBucket) {
      if (stock.size == size && stock.kind == kind) {
        return (Stock<T>) stock;
      }
    }
    Stock<T> made = new Stock<>(kind, size, stocks.size(), buckets[bucket]);
    stocks.add(made);
    buckets[bucket] = made;
    return made;
  }

  /** The items of one kind and size, of which the first are on loan. */
  private static final class Stock<T> {
    final Kind<T> kind;
    final int size;
    final int number;
    final @Nullable Stock<?> nextInBucket;
    final List<T> items = new ArrayList<>();
    int lent;
    int earlierLender;

    Stock(Kind<T> kind, int size, int number, @Nullable Stock<?> nextInBucket) {
      this.kind = kind;
      this.size = size;
      this.number = number;
      this.nextInBucket = nextInBucket;
    }

    void takeBack() {
      for (; lent > 0; lent--) {
        kind.wiper().accept(items.get(lent - 1));
      }
    }
  }
}
