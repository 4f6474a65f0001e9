package org.ntrujca.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ntrujca.Ntru;
import org.ntrujca.cli.io.Endpoint;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.Roles;
import org.ntrujca.cli.io.Sink;
import org.ntrujca.cli.io.Source;
import org.ntrujca.cli.keyfile.KeyFile;
import org.ntrujca.cli.keyfile.Passphrase;
import org.ntrujca.cli.keyfile.Vault;
import org.ntrujca.interfaces.NtruPublicKey;
import org.ntrujca.keyfile.Contents.Item;
import org.ntrujca.keyfile.Entry;
import org.ntrujca.spec.NtruParameterSpec;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "inspect",
    sortOptions = false,
    description = "Describe a key file or an encrypted file. It shows no secret.")
final class Inspect implements Subcommand {
  @Parameters(arity = "0..1", paramLabel = "FILE", description = "Default: standard input.")
  @Nullable Path operand;

  @Option(
      names = {"-i", "--in", "--key"},
      paramLabel = "FILE",
      description = "Another way to name the file.")
  @Nullable Path named;

  @Mixin PassphraseOptions passphraseOptions;

  private final List<String> report = new ArrayList<>();

  @Override
  public void run(Host host) throws IOException {
    if (operand != null && named != null) {
      throw Failure.usage("inspect takes one file");
    }
    Path path = operand != null ? operand : named != null ? named : Endpoint.STANDARD;
    new Roles(host)
        .reads(path, "the input")
        .reads(passphraseOptions.file, "the passphrase file")
        .writes(Endpoint.STANDARD);
    try (Source source = Source.open(host, path);
        Passphrase passphrase = passphraseOptions.open(host)) {
      if (StreamSummary.isStream(source)) {
        describe(StreamSummary.read(source));
      } else {
        KeyFile file = KeyFile.read(source);
        describe(passphrase.isKnown() ? file.unlock(passphrase) : file);
      }
    }
    Sink.print(host, report);
  }

  private void describe(StreamSummary stream) {
    add("type", "NTRUStream, version " + StreamSummary.VERSION);
    describe(stream.set());
    add("plaintext", stream.plaintextLength() + " bytes, if it is authentic");
  }

  private void describe(KeyFile file) throws Failure {
    List<Item> items = file.contents().items();
    for (Item item : items) {
      if (!report.isEmpty()) {
        report.add("");
      }
      if (items.size() > 1) {
        add("at", item.place());
      }
      describe(file, item.entry());
    }
  }

  private void describe(KeyFile file, Entry entry) throws Failure {
    if (entry instanceof Entry.Foreign foreign) {
      add("type", "not NTRU: " + foreign.description());
    } else if (entry instanceof Entry.Unsupported unsupported) {
      add("type", unsupported.description());
    } else if (entry instanceof Entry.Locked locked) {
      Vault vault = file.vault(locked);
      add("type", vault.type());
      add("protection", vault.protection());
    } else if (entry instanceof Entry.Certified certificate) {
      add("type", "certificate, not verified");
      add("subject", certificate.subject());
      add("issuer", certificate.issuer());
      add("expires", certificate.expiry());
    } else {
      add("type", entry instanceof Entry.Private ? "private key" : "public key");
    }
    if (entry instanceof Entry.Usable usable) {
      describe(usable.publicKey());
    }
  }

  private void describe(NtruPublicKey key) {
    add("algorithm", key.getAlgorithm());
    describe(key.getParams());
    add("fingerprint", "sha256:" + HexFormat.of().formatHex(Ntru.fingerprint(key)));
  }

  private void describe(NtruParameterSpec set) {
    add("set", set.getName() + " (" + Sets.status(set) + ")");
  }

  private void add(String name, Object value) {
    report.add(Info.field(name, value));
  }
}
