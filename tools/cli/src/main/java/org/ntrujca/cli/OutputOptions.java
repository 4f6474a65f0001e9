package org.ntrujca.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.ntrujca.cli.io.Endpoint;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.Roles;
import org.ntrujca.cli.io.Sink;
import org.ntrujca.cli.io.Source;
import org.ntrujca.cli.keyfile.PrivateKeys;
import picocli.CommandLine.Option;

/** Where a result goes, and where it may not. */
final class OutputOptions {
  enum Content {
    /** A public key, or a ciphertext. */
    PUBLIC,
    PLAINTEXT,
    LOCKED_KEY,
    CLEAR_KEY;

    static Content privateKey(boolean locked) {
      return locked ? LOCKED_KEY : CLEAR_KEY;
    }
  }

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "The output, which appears only once it is complete. Default: standard output.")
  Path path = Endpoint.STANDARD;

  @Option(
      names = {"-f", "--force"},
      description = "Replace an existing output file. Only a private key replaces a private key.")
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

  Sink open(Host host, Roles roles, Content content, boolean binary) throws IOException {
    Endpoint output = roles.writes(path);
    if (content == Content.CLEAR_KEY) {
      refuseOnlookers(host, output);
    } else if (binary && !force && output.isTerminal(host.terminal())) {
      throw Failure.usage("the output is binary; use --out, redirect it, or insist with --force");
    }
    if (content == Content.PUBLIC || content == Content.PLAINTEXT) {
      sparePrivateKey(host, output);
    }
    Sink.Access access = content == Content.PUBLIC ? Sink.Access.BY_UMASK : Sink.Access.OWNER;
    return Sink.open(host, output, access, force);
  }

  /** Changing a file's mode now would not shut out someone who has already opened it. */
  private static void refuseOnlookers(Host host, Endpoint output) throws IOException {
    boolean terminal = output.isTerminal(host.terminal());
    if (terminal || (!output.isReplaceable() && output.isSharedFile())) {
      throw Failure.usage(
          "%s is %s, and the private key has no passphrase; name a new file with --out"
              .formatted(output, terminal ? "a terminal" : "a file that others can read"));
    }
  }

  private void sparePrivateKey(Host host, Endpoint output) throws IOException {
    if (output.isReplaceable()) {
      try (Source existing = Source.open(host, path)) {
        if (PrivateKeys.areIn(existing)) {
          throw new Failure(output + " holds a private key; choose another output file");
        }
      }
    }
  }
}
