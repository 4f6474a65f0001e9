package org.ntrujca.cli.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Copies a stream. If that takes a while, one line of the terminal shows how far it has come. */
public final class Progress {
  private static final int BUFFER_LENGTH = 1 << 16;
  private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(1);
  private static final long REFRESH_NANOS = TimeUnit.MILLISECONDS.toNanos(200);
  private static final double MIB = 1 << 20;

  private final Host host;
  private final Source source;
  private final Sink sink;
  private final long start = System.nanoTime();
  private long due = QUIET_NANOS;
  private int shownWidth;

  /** Measures by how much of the source has been read. */
  public Progress(Host host, Source source, Sink sink) {
    this.host = host;
    this.source = source;
    this.sink = sink;
  }

  public void copy(InputStream from, OutputStream to) throws IOException {
    byte[] buffer = new byte[BUFFER_LENGTH];
    try {
      for (int count = from.read(buffer); count >= 0; count = from.read(buffer)) {
        to.write(buffer, 0, count);
        refresh(System.nanoTime() - start);
      }
    } finally {
      Arrays.fill(buffer, (byte) 0);
      if (shownWidth > 0) {
        show("");
      }
    }
  }

  private void refresh(long elapsed) {
    if (elapsed < due) {
      return;
    }
    if (shownWidth == 0 && !isWanted()) {
      due = Long.MAX_VALUE;
      return;
    }
    due = elapsed + REFRESH_NANOS;
    show(describe(elapsed));
  }

  /** Not in a log, and not in the middle of the output. */
  private boolean isWanted() {
    return host.terminal().isStandardError() && !sink.endpoint().isTerminal(host.terminal());
  }

  private String describe(long elapsed) {
    double done = source.position() / MIB;
    double total = source.size().orElse(0) / MIB;
    double seconds = (double) elapsed / TimeUnit.SECONDS.toNanos(1);
    String share =
        total >= done && total > 0
            ? String.format(Locale.ROOT, " of %.1f MiB (%.0f%%)", total, 100 * done / total)
            : " MiB";
    return String.format(Locale.ROOT, "%.1f%s, %.1f MiB/s", done, share, done / seconds);
  }

  private void show(String line) {
    String padding = " ".repeat(Math.max(0, shownWidth - line.length()));
    host.standardError().print(line + padding + "\r");
    host.standardError().flush();
    shownWidth = line.length();
  }
}
