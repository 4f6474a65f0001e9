package org.ntrujca.jmh.leak;

import java.security.GeneralSecurityException;
import java.util.List;

/** An experiment on one key, in which only the input bytes differ. */
record Inputs(
    String name,
    List<String> classes,
    Samples<byte[]> samples,
    Operation operation,
    boolean succeeds)
    implements Experiment {

  @FunctionalInterface
  interface Operation {
    /** Returns whether it gave a result, not a rejection. */
    boolean apply(byte[] input) throws GeneralSecurityException;
  }

  @Override
  public Trial prepare(int inputClass, int sample) {
    byte[] input = samples.get(inputClass, sample).clone();
    return () -> operation.apply(input);
  }
}
