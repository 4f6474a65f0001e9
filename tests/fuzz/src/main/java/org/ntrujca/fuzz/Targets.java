package org.ntrujca.fuzz;

import java.util.List;

/** Every target, by name. */
final class Targets {
  static final List<Target> ALL =
      List.of(
          new DerKeys(),
          new RawKeys(),
          new Names(),
          new Ciphertexts(),
          new Streams(),
          new KeyFiles(),
          new WrappedKeys(),
          new Differential());

  private Targets() {}

  static Target named(String name) {
    return ALL.stream()
        .filter(target -> target.name().equalsIgnoreCase(name))
        .findAny()
        .orElseThrow(() -> new IllegalArgumentException("No fuzz target is named " + name));
  }
}
