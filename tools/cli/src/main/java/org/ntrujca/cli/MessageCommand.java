package org.ntrujca.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ntrujca.cli.io.Endpoint;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.Roles;
import org.ntrujca.cli.io.Source;
import org.ntrujca.cli.keyfile.Keys;
import org.ntrujca.spec.NtruParameterSpec;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code encrypt} and {@code decrypt} share. */
abstract class MessageCommand implements Subcommand {
  private static final int MAX_AAD_LENGTH = 1 << 20;

  @Option(
      names = {"-i", "--in"},
      paramLabel = "FILE",
      description = "The input. Default: standard input.")
  Path input = Endpoint.STANDARD;

  @Mixin OutputOptions output;

  @Option(names = "--raw", description = "One bare SVES block, as other NTRU libraries use.")
  boolean raw;

  @Option(
      names = "--aad",
      paramLabel = "TEXT",
      description = "Associated data, as UTF-8. It is not stored, and decryption needs the same.")
  @Nullable String aadText;

  @Option(names = "--aad-file", paramLabel = "FILE", description = "Associated data, as bytes.")
  @Nullable Path aadFile;

  @Mixin PassphraseOptions passphrase;

  final void checkOptions() throws Failure {
    if (aadText != null && aadFile != null) {
      throw Failure.usage("--aad and --aad-file exclude each other");
    }
    if (raw && (aadText != null || aadFile != null)) {
      throw Failure.usage("a --raw block cannot have associated data");
    }
    if (aadText != null && aadText.indexOf(Host.UNDECODED) >= 0) {
      throw Failure.usage("--aad has characters that this locale cannot read; use --aad-file");
    }
  }

  final Roles roles(Host host, List<Path> keyFiles) throws IOException {
    Roles roles = new Roles(host).transforms(input, "the input");
    for (Path keyFile : keyFiles) {
      roles.reads(keyFile, "the key file");
    }
    return roles
        .reads(passphrase.file, "the passphrase file")
        .reads(aadFile, "the associated data");
  }

  /** Whether the set has the form of message that was asked for: a block, or a stream. */
  final boolean suits(NtruParameterSpec set) {
    return raw ? !Keys.isKem(set) : Sets.isStandard(set);
  }

  final Failure unsuitable(NtruParameterSpec set) {
    return new Failure(
        raw
            ? set.getName() + " is a KEM, which has no --raw blocks"
            : Sets.standing(set)
                + ", and streams take standard sets only"
                + blockAdvice("--raw", set));
  }

  /** What these options would do with a key of the set, if they can be added to this command. */
  final String blockAdvice(String options, NtruParameterSpec set) {
    return Keys.isKem(set) || aadText != null || aadFile != null
        ? ""
        : "; %s handles one block with it, for a message of up to %d bytes"
            .formatted(options, set.maxMessageLength());
  }

  final byte[] aad(Host host) throws IOException {
    if (aadFile == null) {
      return aadText == null ? new byte[0] : aadText.getBytes(UTF_8);
    }
    try (Source source = Source.open(host, aadFile)) {
      return source.readAtMost(MAX_AAD_LENGTH, "associated data");
    }
  }
}
