package org.ntrujca.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ntrujca.cli.OutputOptions.Content;
import org.ntrujca.cli.io.Endpoint;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.Roles;
import org.ntrujca.cli.io.Sink;
import org.ntrujca.cli.io.Source;
import org.ntrujca.cli.keyfile.CArray;
import org.ntrujca.cli.keyfile.Encoding;
import org.ntrujca.cli.keyfile.KeyFile;
import org.ntrujca.cli.keyfile.Passphrase;
import org.ntrujca.cli.keyfile.RawKey;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.interfaces.NtruPublicKey;
import org.ntrujca.keyfile.Contents.Item;
import org.ntrujca.keyfile.Entry;
import org.ntrujca.spec.NtruParameterSpec;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "convert",
    sortOptions = false,
    description = {
      "Convert a key between PEM, DER and raw bytes, write it as C, or change its passphrase.",
      "The set never changes. A private key keeps its passphrase unless told otherwise."
    })
final class Convert implements Subcommand {
  @Option(
      names = {"-i", "--in", "--key"},
      paramLabel = "FILE",
      description = "The key. Default: standard input.")
  Path input = Endpoint.STANDARD;

  @Option(
      names = {"-s", "--set"},
      paramLabel = "NAME",
      completionCandidates = Sets.StandardNames.class,
      description = "The input is a raw key of this set, public or private, in binary or hex.")
  @Nullable NtruParameterSpec rawSet;

  @Option(
      names = "--public",
      paramLabel = "FILE",
      description = "The raw public key, for a raw private key that lacks it.")
  @Nullable Path rawPublic;

  @Option(
      names = "--to",
      paramLabel = "FORM",
      description = "pem (the default), der, raw, or c for the AVR firmware.")
  Encoding encoding = Encoding.PEM;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "The C array's name. Default: ntru_public_key or ntru_private_key.")
  @Nullable String arrayName;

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

  @Option(
      names = "--no-passphrase",
      description = "Write the private key without a passphrase, as --to raw and c must.")
  boolean unprotected;

  @Override
  public void run(Host host) throws IOException, GeneralSecurityException {
    checkOptions();
    Roles roles = roles(host);
    try (Passphrase current = passphraseOptions.open(host);
        Passphrase next = new Passphrase(host, "--new-passphrase", newFile, newVariable)) {
      Entry.Usable key = rawSet != null ? readRaw(host, rawSet) : readEncoded(host, roles, current);
      if (key instanceof Entry.Private secret) {
        writePrivate(host, roles, secret.privateKey(), protection(current, next));
      } else if (wantsNewPassphrase()) {
        throw new Failure("the input is a public key, which cannot have a passphrase");
      } else {
        writePublic(host, roles, key.publicKey());
      }
    }
  }

  private void checkOptions() throws Failure {
    if (rawPublic != null && rawSet == null) {
      throw Failure.usage("--public goes with a raw private key, which needs --set");
    }
    if (wantsNewPassphrase() && (unprotected || encoding.isBare())) {
      throw Failure.usage("a new passphrase excludes --no-passphrase, --to raw and --to c");
    }
    if (arrayName != null) {
      if (encoding != Encoding.C) {
        throw Failure.usage("--name goes with --to c");
      }
      CArray.checkName(arrayName);
    }
  }

  private Roles roles(Host host) throws IOException {
    Roles roles =
        new Roles(host)
            .transforms(input, "the key file")
            .reads(rawPublic, "the public half")
            .reads(passphraseOptions.file, "the passphrase file")
            .reads(newFile, "the new passphrase file");
    if (encoding.isBare()) {
      roles.keepsInput("the key file, and says more than raw bytes do");
    }
    return roles;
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

  private Entry.Usable readEncoded(Host host, Roles roles, Passphrase passphrase)
      throws IOException {
    KeyFile stored = KeyLoader.read(host, input);
    KeyFile file = stored.unlock(passphrase);
    List<Item> items = file.contents().items();
    if (stored.contents().has(Entry.LockedStore.class)
        || items.size() > 1
        || items.get(0).entry() instanceof Entry.Certified) {
      roles.keepsInput("the key file, and holds more than this key");
    }
    return file.contents().has(Entry.Private.class)
        ? new Entry.Private(file.onlyPrivateKey())
        : file.onlyKey();
  }

  /** The output's passphrase, or null for none. */
  private @Nullable Passphrase protection(Passphrase current, Passphrase next) throws Failure {
    if (wantsNewPassphrase()) {
      return next;
    }
    if (unprotected || !current.isKnown()) {
      return null;
    }
    if (encoding.isBare()) {
      throw Failure.usage(
          "a raw key or C array cannot keep its passphrase; to drop it, add --no-passphrase");
    }
    return current;
  }

  private void writePublic(Host host, Roles roles, NtruPublicKey key)
      throws IOException, GeneralSecurityException {
    try (Sink sink = output.open(host, roles, Content.PUBLIC, encoding.isBinary())) {
      OutputOptions.deliver(
          sink, arrayName != null ? CArray.encode(key, arrayName) : encoding.encode(key));
    }
  }

  private void writePrivate(
      Host host, Roles roles, NtruPrivateKey key, @Nullable Passphrase protection)
      throws IOException, GeneralSecurityException {
    Content content = Content.privateKey(protection != null);
    try (Sink sink = output.open(host, roles, content, encoding.isBinary())) {
      char[] passphrase = protection == null ? null : protection.toProtect();
      OutputOptions.deliver(
          sink,
          arrayName != null ? CArray.encode(key, arrayName) : encoding.encode(key, passphrase));
    }
    if (encoding == Encoding.RAW && !RawKey.isComplete(key)) {
      host.warn("this raw key is useless without its public key; save that with pubkey --to raw");
    }
  }
}
