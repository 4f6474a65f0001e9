package org.ntrujca.params;

import java.util.StringTokenizer;
import org.ntrujca.ring.Weights;

/** Reads the cells of a table of parameter sets in order, after its line of headings. */
final class Table {
  private final StringTokenizer cells;

  Table(String text) {
    cells = new StringTokenizer(text.substring(text.indexOf('\n')));
  }

  boolean hasNext() {
    return cells.hasMoreTokens();
  }

  String text() {
    return cells.nextToken();
  }

  int number() {
    return Integer.parseInt(text());
  }

  int hex() {
    return Integer.parseInt(text(), 16);
  }

  Hash hash() {
    String name = text();
    for (Hash hash : Hash.values()) {
      if (hash.name().equals(name)) {
        return hash;
      }
    }
    throw new AssertionError(name);
  }

  /** {@code d}, or {@code d1,d2,d3} in product form: so many coefficients of each sign. */
  Weights weights() {
    StringTokenizer parts = new StringTokenizer(text(), ",");
    int first = 2 * Integer.parseInt(parts.nextToken());
    if (!parts.hasMoreTokens()) {
      return Weights.flat(first);
    }
    int second = 2 * Integer.parseInt(parts.nextToken());
    return new Weights(first, second, 2 * Integer.parseInt(parts.nextToken()));
  }
}
