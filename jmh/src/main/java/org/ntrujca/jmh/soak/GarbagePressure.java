package org.ntrujca.jmh.soak;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * An application's other work, at its worst for a key's prepared form. It keeps replacing 16 MiB of
 * live data, and now and then makes the collector clear every soft reference.
 */
final class GarbagePressure {
  private static final int BLOCK_LENGTH = 128 << 10;

  private final byte[][] live = new byte[128][];
  private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
  private int next;

  private GarbagePressure() {}

  @SuppressWarnings("FutureReturnValueIgnored") // The tasks end with the thread.
  static GarbagePressure start() {
    GarbagePressure pressure = new GarbagePressure();
    pressure.thread.scheduleAtFixedRate(pressure::replaceABlock, 0, 1, TimeUnit.MILLISECONDS);
    pressure.thread.scheduleWithFixedDelay(pressure::exhaustTheHeap, 0, 1, TimeUnit.SECONDS);
    return pressure;
  }

  void stop() throws InterruptedException {
    thread.shutdown();
    thread.awaitTermination(1, TimeUnit.MINUTES);
  }

  private void replaceABlock() {
    live[next] = new byte[BLOCK_LENGTH];
    next = (next + 1) % live.length;
  }

  /** The JVM clears all soft references before it gives up, as it must on a heap under 16 GiB. */
  private long[] exhaustTheHeap() {
    long words = Math.min(Runtime.getRuntime().maxMemory() / Long.BYTES, Integer.MAX_VALUE - 8);
    try {
      return new long[(int) words];
    } catch (OutOfMemoryError expected) {
      return new long[0]; // The request took nothing, so the other threads still have their room.
    }
  }
}
