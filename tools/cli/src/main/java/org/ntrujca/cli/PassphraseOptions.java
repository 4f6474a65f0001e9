package org.ntrujca.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.keyfile.Passphrase;
import picocli.CommandLine.Option;

/** Where a passphrase comes from. It is never an argument, which other users could see. */
final class PassphraseOptions {
  @Option(
      names = "--passphrase-file",
      paramLabel = "FILE",
      description = "The private key's passphrase is the first line of this file.")
  @Nullable Path file;

  @Option(
      names = "--passphrase-env",
      paramLabel = "NAME",
      description = "The private key's passphrase is in this environment variable.")
  @Nullable String variable;

  Passphrase open(Host host) throws IOException {
    return new Passphrase(host, "--passphrase", file, variable);
  }
}
