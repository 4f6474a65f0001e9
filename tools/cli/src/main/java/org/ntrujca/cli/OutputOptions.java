package org.ntrujca.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.Sink;
import picocli.CommandLine.Option;

/** Where a result goes. */
final class OutputOptions {
  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "The output, which appears only once it is complete. Default: standard output.")
  Path path = Path.of("-");

  @Option(
      names = {"-f", "--force"},
      description = "Replace an existing output file.")
  boolean force;

  /** Writes a whole result, and wipes it. */
  static void deliver(Sink sink, byte[] result) throws IOException {
    try {
      sink.write(result);
      sink.commit();
    } finally {
      Arrays.fill(result, (byte) 0);
    }
  }

  boolean isStandard() {
    return Sink.isStandard(path);
  }

  /** Not even {@code --force} lets a result replace a file that is needed to undo it. */
  void spare(@Nullable Path input, String what) throws IOException {
    if (input != null && Sink.replaces(path, input)) {
      throw new Failure(path + " is " + what + "; choose another output");
    }
  }

  void refuseTerminal(Host host) throws Failure {
    if (isStandard() && !force && host.terminal().isStandardOutput()) {
      throw Failure.usage("the output is binary; use --out, redirect it, or insist with --force");
    }
  }

  Sink open(Host host, Sink.Access access) throws Failure {
    return Sink.open(host, path, access, force);
  }
}
