package org.ntrujca.kernel.index;

import java.util.ArrayList;
import java.util.List;

/** Numbered places for pattern polynomials, each allocated when first asked for. */
final class PatternTables {
  private final int n;
  private final List<Rotations> tables = new ArrayList<>();

  PatternTables(int n) {
    this.n = n;
  }

  boolean isEmpty() {
    return tables.isEmpty();
  }

  Rotations get(int number) {
    while (tables.size() <= number) {
      tables.add(new Rotations(n));
    }
    return tables.get(number);
  }

  void wipe() {
    for (Rotations table : tables) {
      table.wipe();
    }
  }
}
