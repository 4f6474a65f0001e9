package org.ntrujca.cli;

import java.io.IOException;
import java.security.GeneralSecurityException;
import org.ntrujca.Ntru;
import org.ntrujca.cli.OutputOptions.Content;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.Roles;
import org.ntrujca.cli.io.Sink;
import org.ntrujca.cli.keyfile.Encoding;
import org.ntrujca.cli.keyfile.Passphrase;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.spec.NtruParameterSpec;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "keygen", sortOptions = false, description = "Make a private key, in PEM.")
final class Keygen implements Subcommand {
  @Option(
      names = {"-s", "--set"},
      paramLabel = "NAME",
      completionCandidates = Sets.StandardNames.class,
      description = "The parameter set. Default: ees743ep1.")
  NtruParameterSpec set = NtruParameterSpec.EES743EP1;

  @Mixin OutputOptions output;
  @Mixin PassphraseOptions passphraseOptions;

  @Option(
      names = {"-p", "--ask-passphrase"},
      description = "Ask for a passphrase on the terminal.")
  boolean ask;

  @Override
  public void run(Host host) throws IOException, GeneralSecurityException {
    Roles roles = new Roles(host).reads(passphraseOptions.file, "the passphrase file");
    try (Passphrase passphrase = passphraseOptions.open(host)) {
      boolean locked = ask || passphrase.isKnown();
      try (Sink sink = output.open(host, roles, Content.privateKey(locked), /* binary= */ false)) {
        char[] protection = locked ? passphrase.toProtect() : null;
        NtruPrivateKey key = (NtruPrivateKey) Ntru.generateKeyPair(set).getPrivate();
        OutputOptions.deliver(sink, Encoding.PEM.encode(key, protection));
      }
    }
    Sets.warnUnlessStandard(host, set);
  }
}
