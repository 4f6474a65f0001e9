package org.ntrujca.cli.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** Copies a stream. If that takes a while, one line of the terminal shows how far it has come. */
public final class Progress {
  private static final int BUFFER_LENGTH = 1 << 16;
  private static final Duration QUIET = Duration.ofSeconds(1);
  private static final int UNKNOWN_SIZE = -1;

  /** Fixed, since to measure the terminal the library would open our standard streams. */
  private static final int WIDTH = 79;

  private final Host host;
  private final Source source;
  private final Sink sink;

  /** Measures by how much of the source has been read. */
  public Progress(Host host, Source source, Sink sink) {
    this.host = host;
    this.source = source;
    this.sink = sink;
  }

  public void copy(InputStream from, OutputStream to) throws IOException {
    byte[] buffer = new byte[BUFFER_LENGTH];
    Instant due = Instant.now().plus(QUIET);
    ProgressBar bar = null;
    try {
      for (int count = from.read(buffer); count >= 0; count = from.read(buffer)) {
        to.write(buffer, 0, count);
        if (bar != null) {
          bar.stepTo(source.position());
        } else if (Instant.now().isAfter(due)) {
          due = Instant.MAX;
          bar = isWanted() ? newBar() : null;
        }
      }
    } finally {
      Arrays.fill(buffer, (byte) 0);
      if (bar != null) {
        bar.close();
      }
    }
  }

  /** Not in a log, and not in the middle of the output. */
  private boolean isWanted() {
    return host.terminal().isStandardError() && !sink.endpoint().isTerminal(host.terminal());
  }

  private ProgressBar newBar() {
    return new ProgressBarBuilder()
        .setInitialMax(source.size().orElse(UNKNOWN_SIZE))
        .startsFrom(source.position(), QUIET)
        .setStyle(ProgressBarStyle.ASCII)
        .setUnit(" MiB", 1 << 20)
        .showSpeed()
        .clearDisplayOnFinish()
        .setConsumer(new DelegatingProgressBarConsumer(this::show, WIDTH))
        .build();
  }

  private void show(String line) {
    host.standardError().print(line.replace("\r", "") + "\r");
    host.standardError().flush();
  }
}
