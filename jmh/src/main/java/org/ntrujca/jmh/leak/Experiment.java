package org.ntrujca.jmh.leak;

import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Classes of input that one operation must not tell apart. Each is compared with the first.
 *
 * <p>Whatever its class, a trial is made of new objects, by the same code. Otherwise the experiment
 * would compare addresses and caches, not values.
 *
 * @param succeeds what every trial must return, or the experiment is not testing what it says
 */
record Experiment(String name, List<InputClass> classes, Loader loader, boolean succeeds) {
  /** Inputs in a class. A fixed class has as many, all equal, so that it is no warmer. */
  private static final int INPUTS = 1024;

  /** Trials of each class in a batch: few enough that a batch stays in the cache. */
  private static final int POOL = 8;

  /** Trials of each class that are discarded while the JIT compiler settles. */
  private static final int WARM_UP = 20_000;

  record InputClass(String name, Source source) {}

  interface Source {
    byte[] next() throws GeneralSecurityException;
  }

  /** Does all that is not to be timed. */
  interface Loader {
    Trial load(byte[] input) throws GeneralSecurityException;
  }

  /** Returns whether the operation gave a result, not a rejection. */
  interface Trial {
    boolean run() throws GeneralSecurityException;
  }

  /** Returns nanoseconds, by class and sample. */
  double[][] time(int samples) throws GeneralSecurityException {
    byte[][][] inputs = new byte[classes.size()][Math.min(samples, INPUTS)][];
    for (int i = 0; i < inputs[0].length; i++) {
      for (int inputClass = 0; inputClass < inputs.length; inputClass++) {
        inputs[inputClass][i] = classes.get(inputClass).source().next().clone();
      }
    }
    measure(inputs, Math.min(samples, WARM_UP));
    return measure(inputs, samples);
  }

  /** A batch holds equal pools of each class, in random order. */
  private double[][] measure(byte[][][] inputs, int samples) throws GeneralSecurityException {
    Random random = new Random();
    double[][] timings = new double[inputs.length][samples];
    int[] filled = new int[inputs.length];
    for (int done = 0; done < samples; done += POOL) {
      List<Integer> order = new ArrayList<>();
      for (int i = 0; i < inputs.length * Math.min(POOL, samples - done); i++) {
        order.add(i % inputs.length);
      }
      Collections.shuffle(order, random);
      Trial[] batch = new Trial[order.size()];
      for (int i = 0; i < batch.length; i++) {
        batch[i] = loader.load(inputs[order.get(i)][random.nextInt(inputs[0].length)].clone());
      }
      long[] elapsed = run(batch);
      for (int i = 0; i < batch.length; i++) {
        timings[order.get(i)][filled[order.get(i)]++] = (double) elapsed[i];
      }
    }
    return timings;
  }

  /** Knows nothing of classes. */
  private long[] run(Trial[] batch) throws GeneralSecurityException {
    long[] elapsed = new long[batch.length];
    for (int i = 0; i < batch.length; i++) {
      long start = System.nanoTime();
      boolean succeeded = batch[i].run();
      elapsed[i] = System.nanoTime() - start;
      if (succeeded != succeeds) {
        throw new IllegalStateException(name + (succeeds ? " refused" : " accepted") + " a trial");
      }
    }
    return elapsed;
  }
}
