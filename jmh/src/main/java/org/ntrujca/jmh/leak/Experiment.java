package org.ntrujca.jmh.leak;

import java.security.GeneralSecurityException;
import java.util.List;

/**
 * Classes of input that one operation must not tell apart. Each is compared with the first.
 *
 * <p>Whatever its class, a trial is made of new objects, by the same code. Otherwise the experiment
 * would compare addresses and caches, not values.
 */
interface Experiment {
  /** One operation with its input, ready to be timed. */
  @FunctionalInterface
  interface Trial {
    /** Returns whether the operation gave a result, not a rejection. */
    boolean run() throws GeneralSecurityException;
  }

  String name();

  List<String> classes();

  /** Prepares a trial of a class, from the sample with this random, non-negative number. */
  Trial prepare(int inputClass, int sample) throws GeneralSecurityException;

  /** What every trial must return; if not, the experiment is not testing what it says. */
  default boolean succeeds() {
    return true;
  }
}
