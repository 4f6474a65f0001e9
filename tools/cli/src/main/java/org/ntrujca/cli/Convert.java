package org.ntrujca.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.Sink;
import org.ntrujca.cli.io.Source;
import org.ntrujca.cli.keyfile.Encoding;
import org.ntrujca.cli.keyfile.Entry;
import org.ntrujca.cli.keyfile.KeyFile;
import org.ntrujca.cli.keyfile.Passphrase;
import org.ntrujca.cli.keyfile.RawKey;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.spec.NtruParameterSpec;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "convert",
    sortOptions = false,
    description = {
      "Convert a key between PEM, DER and raw bytes, or change its passphrase.",
      "The set never changes. A private key keeps its passphrase unless told otherwise."
    })
final class Convert implements Subcommand {
  @Option(
      names = {"-i", "--in", "--key"},
      paramLabel = "FILE",
      description = "The key. Default: standard input.")
  Path input = Path.of("-");

  @Option(
      names = {"-s", "--set"},
      paramLabel = "NAME",
      description = "The input is a raw key, public or private, of this set.")
  @Nullable NtruParameterSpec rawSet;

  @Option(
      names = "--public",
      paramLabel = "FILE",
      description = "The raw public key, for a raw private key that lacks it.")
  @Nullable Path rawPublic;

  @Option(names = "--to", paramLabel = "FORM", description = "pem (the default), der or raw.")
  Encoding encoding = Encoding.PEM;

  @Mixin OutputOptions output;
  @Mixin PassphraseOptions passphraseOptions;

  @Option(
      names = "--new-passphrase-file",
      paramLabel = "FILE",
      description = "The output's passphrase is the first line of this file.")
  @Nullable Path newFile;

  @Option(
      names = "--new-passphrase-env",
      paramLabel = "NAME",
      description = "The output's passphrase is in this environment variable.")
  @Nullable String newVariable;

  @Option(
      names = {"-p", "--ask-passphrase"},
      description = "Ask for the output's passphrase on the terminal.")
  boolean ask;

  @Option(names = "--no-passphrase", description = "Write the private key without a passphrase.")
  boolean unprotected;

  @Override
  public void run(Host host) throws IOException, GeneralSecurityException {
    checkOptions(host);
    try (Passphrase current = passphraseOptions.open(host);
        Passphrase next = new Passphrase(host, "--new-passphrase", newFile, newVariable)) {
      Entry.Usable key = rawSet != null ? readRaw(host, rawSet) : readEncoded(host, current);
      if (key instanceof Entry.Private secret) {
        writePrivate(host, secret.privateKey(), current, next);
      } else if (wantsNewPassphrase()) {
        throw new Failure("the input is a public key, which cannot have a passphrase");
      } else {
        try (Sink sink = output.open(host, Sink.Access.BY_UMASK)) {
          OutputOptions.deliver(sink, encoding.encode(key.publicKey()));
        }
      }
    }
  }

  private void checkOptions(Host host) throws IOException {
    if (rawPublic != null && rawSet == null) {
      throw Failure.usage("--public goes with a raw private key, which needs --set");
    }
    if (wantsNewPassphrase() && (unprotected || encoding == Encoding.RAW)) {
      throw Failure.usage("a new passphrase excludes --no-passphrase and --to raw");
    }
    if (encoding == Encoding.RAW) {
      output.spare(input, "the key file, and says more than raw bytes do");
      output.spare(rawPublic, "the public key, which the raw private key may lack");
    }
    output.spare(passphraseOptions.file, "the passphrase file");
    output.spare(newFile, "the passphrase file");
    if (encoding != Encoding.PEM) {
      output.refuseTerminal(host);
    }
  }

  private boolean wantsNewPassphrase() {
    return ask || newFile != null || newVariable != null;
  }

  private Entry.Usable readRaw(Host host, NtruParameterSpec set) throws IOException {
    try (Source source = Source.open(host, input);
        Source publicHalf = rawPublic == null ? null : Source.open(host, rawPublic)) {
      return RawKey.read(set, source, publicHalf);
    }
  }

  private Entry.Usable readEncoded(Host host, Passphrase passphrase) throws IOException {
    KeyFile file = KeyLoader.read(host, input).unlock(passphrase);
    if (file.items().size() > 1) {
      output.spare(input, "the key file, and holds more than this key");
    }
    return file.hasPrivateKey() ? new Entry.Private(file.onlyPrivateKey()) : file.onlyKey();
  }

  private void writePrivate(Host host, NtruPrivateKey key, Passphrase current, Passphrase next)
      throws IOException, GeneralSecurityException {
    try (Sink sink = output.open(host, Sink.Access.OWNER)) {
      OutputOptions.deliver(sink, encoding.encode(key, protection(current, next)));
    }
    if (encoding == Encoding.RAW && current.isKnown() && !unprotected) {
      host.warn("a raw key has no passphrase");
    }
    if (encoding == Encoding.RAW && !RawKey.isComplete(key)) {
      host.warn("this raw key is useless without its public key; save that with pubkey --to raw");
    }
  }

  private char @Nullable [] protection(Passphrase current, Passphrase next) throws IOException {
    if (wantsNewPassphrase()) {
      return next.toProtect();
    }
    return current.isKnown() && !unprotected ? current.toProtect() : null;
  }
}
