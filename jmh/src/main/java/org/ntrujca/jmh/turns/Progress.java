package org.ntrujca.jmh.turns;

import java.time.Duration;
import java.time.Instant;

/** A line on the standard error for each JVM, so that it also reads well in a log. */
final class Progress {
  private final String table;
  private final int total;
  private final Instant start = Instant.now();
  private int started;

  Progress(String table, int total) {
    this.table = table;
    this.total = total;
  }

  void next() {
    String left = "";
    if (started > 0) {
      Duration each = Duration.between(start, Instant.now()).dividedBy(started);
      left = ", about " + each.multipliedBy(total - started).toSeconds() + " s left";
    }
    started++;
    System.err.println("Measuring " + table + ": JVM " + started + " of " + total + left);
  }
}
