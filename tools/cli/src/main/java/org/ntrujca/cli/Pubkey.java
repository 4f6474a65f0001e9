package org.ntrujca.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import org.ntrujca.cli.OutputOptions.Content;
import org.ntrujca.cli.io.Endpoint;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.Roles;
import org.ntrujca.cli.io.Sink;
import org.ntrujca.cli.keyfile.Encoding;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "pubkey",
    sortOptions = false,
    description = "Extract the public key from a private key or a certificate.")
final class Pubkey implements Subcommand {
  @Option(
      names = {"-k", "--key", "--in"},
      paramLabel = "FILE",
      description = "The key file. Default: standard input.")
  Path key = Endpoint.STANDARD;

  @Option(names = "--to", paramLabel = "FORM", description = "pem (the default), der, raw or c.")
  Encoding encoding = Encoding.PEM;

  @Mixin OutputOptions output;
  @Mixin PassphraseOptions passphrase;

  @Override
  public void run(Host host) throws IOException, GeneralSecurityException {
    Roles roles =
        new Roles(host).reads(key, "the key file").reads(passphrase.file, "the passphrase file");
    try (Sink sink = output.open(host, roles, Content.PUBLIC, encoding.isBinary())) {
      OutputOptions.deliver(sink, encoding.encode(KeyLoader.publicKey(host, key, passphrase)));
    }
  }
}
