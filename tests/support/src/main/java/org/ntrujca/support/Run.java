package org.ntrujca.support;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A child process that has ended: its exit status and what it printed. */
public record Run(int status, String out, String err) {
  private static final int TIMEOUT_MINUTES = 5;

  /** Runs a command. Each word is a list of words, or anything with a {@code toString}. */
  public static Run of(Object... words) {
    return of(new ProcessBuilder(Stream.of(words).flatMap(Run::flatten).toList()));
  }

  /** Runs a prepared process, with no input unless it has been redirected. */
  public static Run of(ProcessBuilder builder) {
    try {
      Path out = Files.createTempFile("ntru-test", ".out");
      Path err = Files.createTempFile("ntru-test", ".err");
      try {
        int status = await(builder.redirectOutput(out.toFile()).redirectError(err.toFile()));
        return new Run(status, Files.readString(out), Files.readString(err));
      } finally {
        // Windows may refuse, for a moment after the process has ended.
        Stream.of(out.toFile(), err.toFile())
            .filter(file -> !file.delete())
            .forEach(File::deleteOnExit);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The standard output, after asserting that the process succeeded. */
  public String output() {
    assertEquals(0, status, out + err);
    return out;
  }

  private static Stream<String> flatten(Object word) {
    return word instanceof List<?> list
        ? list.stream().flatMap(Run::flatten)
        : Stream.of(word.toString());
  }

  private static int await(ProcessBuilder builder) throws IOException {
    Process process = builder.start();
    try {
      process.getOutputStream().close();
      if (!process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES)) {
        throw new AssertionError("timed out: " + builder.command());
      }
      return process.exitValue();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new AssertionError(e);
    } finally {
      process.destroyForcibly();
    }
  }
}
