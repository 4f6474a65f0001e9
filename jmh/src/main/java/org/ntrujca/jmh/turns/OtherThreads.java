package org.ntrujca.jmh.turns;

import java.lang.management.ManagementFactory;
import java.time.Duration;

/**
 * The JVM's threads other than this one, of which the compiler's are the busy ones. They are judged
 * by processor time, because on a crowded machine the clock says little.
 */
final class OtherThreads {
  /** Long beside the 10 ms in which a process's time is counted. */
  private static final long SPELL_NANOS = 250_000_000;

  /** Of all threads together, in case a job has some of its own. */
  private static final long MAX_NANOS = 15_000_000_000L;

  interface Work {
    void run() throws Exception;
  }

  private OtherThreads() {}

  /** Repeats the work until, for one spell, they have used under a tenth of this thread's time. */
  static void runUntilIdle(Work work) throws Exception {
    long limit = allNanos() + MAX_NANOS;
    while (allNanos() < limit) {
      long ownBefore = ownNanos();
      long allBefore = allNanos();
      do {
        work.run();
      } while (ownNanos() - ownBefore < SPELL_NANOS && allNanos() < limit);
      if (allNanos() - allBefore < 1.1 * (ownNanos() - ownBefore)) {
        return;
      }
    }
  }

  private static long ownNanos() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }

  private static long allNanos() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toNanos();
  }
}
