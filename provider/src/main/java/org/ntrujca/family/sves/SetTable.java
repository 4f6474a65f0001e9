package org.ntrujca.family.sves;

import java.util.StringTokenizer;
import org.ntrujca.kernel.Hash;
import org.ntrujca.ring.Weights;

/** Reads the cells of a table of parameter sets in order, after its line of headings. */
public final class SetTable {
  private final StringTokenizer cells;

  public SetTable(String text) {
    cells = new StringTokenizer(text.substring(text.indexOf('\n')));
  }

  public boolean hasNext() {
    return cells.hasMoreTokens();
  }

  public String text() {
    return cells.nextToken();
  }

  public int number() {
    return Integer.parseInt(text());
  }

  public int hex() {
    return Integer.parseInt(text(), 16);
  }

  public Hash hash() {
    return Hash.valueOf(text());
  }

  /** {@code d}, or {@code d1,d2,d3} in product form: so many coefficients of each sign. */
  public Weights weights() {
    StringTokenizer parts = new StringTokenizer(text(), ",");
    int first = 2 * Integer.parseInt(parts.nextToken());
    if (!parts.hasMoreTokens()) {
      return Weights.flat(first);
    }
    int second = 2 * Integer.parseInt(parts.nextToken());
    return new Weights(first, second, 2 * Integer.parseInt(parts.nextToken()));
  }
}
