package org.ntrujca.jmh.leak;

import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;

/** The inputs of each class, made ahead of the measurement. */
final class Samples<T> {
  /** Inputs in a class. A fixed class has as many, all equal, so that it is no warmer. */
  private static final int COUNT = 1024;

  @FunctionalInterface
  interface Source<T> {
    T next() throws GeneralSecurityException;
  }

  private final List<List<T>> byClass = new ArrayList<>();

  Samples(List<Source<T>> classes) throws GeneralSecurityException {
    classes.forEach(unused -> byClass.add(new ArrayList<>()));
    for (int i = 0; i < COUNT; i++) {
      for (int inputClass = 0; inputClass < classes.size(); inputClass++) {
        byClass.get(inputClass).add(classes.get(inputClass).next());
      }
    }
  }

  /** Copies of one value, each at an address of its own. */
  static Source<byte[]> fixed(byte[] value) {
    return value::clone;
  }

  T get(int inputClass, int sample) {
    return byClass.get(inputClass).get(sample % COUNT);
  }
}
