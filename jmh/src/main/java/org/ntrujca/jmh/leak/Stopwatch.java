package org.ntrujca.jmh.leak;

import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.ntrujca.jmh.leak.Experiment.Trial;

/** Times an experiment in batches. A batch holds equal pools of each class, in random order. */
final class Stopwatch {
  /** Trials of each class in a batch: few enough that a batch stays in the cache. */
  private static final int POOL = 8;

  /** Trials of each class that are discarded while the JIT compiler settles. */
  private static final int WARM_UP = 20_000;

  private final Random random = new Random();

  /** Returns nanoseconds, by class and sample. */
  int[][] time(Experiment experiment, int samples) throws GeneralSecurityException {
    measure(experiment, Math.min(samples, WARM_UP));
    return measure(experiment, samples);
  }

  private int[][] measure(Experiment experiment, int samples) throws GeneralSecurityException {
    int[][] timings = new int[experiment.classes().size()][samples];
    int[] filled = new int[timings.length];
    for (int done = 0; done < samples; done += POOL) {
      List<Integer> order = shuffledClasses(timings.length, Math.min(POOL, samples - done));
      Trial[] batch = new Trial[order.size()];
      for (int i = 0; i < batch.length; i++) {
        batch[i] = experiment.prepare(order.get(i), random.nextInt(Integer.MAX_VALUE));
      }
      int[] elapsed = run(batch, experiment.succeeds());
      for (int i = 0; i < batch.length; i++) {
        timings[order.get(i)][filled[order.get(i)]++] = elapsed[i];
      }
    }
    return timings;
  }

  /** Knows nothing of classes. */
  private static int[] run(Trial[] batch, boolean expected) throws GeneralSecurityException {
    int[] elapsed = new int[batch.length];
    for (int i = 0; i < batch.length; i++) {
      long start = System.nanoTime();
      boolean succeeded = batch[i].run();
      elapsed[i] = (int) Math.min(System.nanoTime() - start, Integer.MAX_VALUE);
      if (succeeded != expected) {
        throw new IllegalStateException(
            "A trial was wrongly " + (expected ? "refused" : "accepted"));
      }
    }
    return elapsed;
  }

  private List<Integer> shuffledClasses(int classes, int each) {
    List<Integer> order = new ArrayList<>();
    for (int i = 0; i < classes * each; i++) {
      order.add(i % classes);
    }
    Collections.shuffle(order, random);
    return order;
  }
}
