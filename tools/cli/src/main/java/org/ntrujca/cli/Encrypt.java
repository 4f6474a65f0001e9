package org.ntrujca.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.List;
import javax.crypto.Cipher;
import org.jspecify.annotations.Nullable;
import org.ntrujca.Ntru;
import org.ntrujca.cli.OutputOptions.Content;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.Progress;
import org.ntrujca.cli.io.Roles;
import org.ntrujca.cli.io.Sink;
import org.ntrujca.cli.io.Source;
import org.ntrujca.cli.keyfile.Keys;
import org.ntrujca.interfaces.NtruPublicKey;
import org.ntrujca.spec.NtruParameterSpec;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "encrypt",
    sortOptions = false,
    description = "Encrypt data of any size to a public key, a certificate or a private key.")
final class Encrypt extends MessageCommand {
  @Option(
      names = {"-k", "--key"},
      paramLabel = "FILE",
      required = true,
      description = "The key file: PEM, DER or a PKCS #12 keystore.")
  Path keyFile;

  @Option(
      names = {"-s", "--set"},
      paramLabel = "NAME",
      completionCandidates = Sets.StandardNames.class,
      description = "The key must be of this set. A weak key needs this, and --raw.")
  @Nullable NtruParameterSpec namedSet;

  @Override
  public void run(Host host) throws IOException, GeneralSecurityException {
    checkOptions();
    Roles roles = roles(host, List.of(keyFile));
    try (Sink sink = output.open(host, roles, Content.PUBLIC, /* binary= */ true);
        Source source = Source.open(host, input)) {
      NtruPublicKey key = KeyLoader.publicKey(host, keyFile, passphrase);
      String weakness = weakness(key);
      checkConsent(key.getParams(), weakness);
      if (!suits(key.getParams())) {
        throw unsuitable(key.getParams());
      }
      if (raw) {
        sink.write(encryptBlock(key, weakness != null, source));
      } else {
        Progress progress = new Progress(host, source, sink);
        Ntru.seal(key, out -> progress.copy(source, out), sink, aad(host));
      }
      sink.commit();
      Sets.warnUnlessStandard(host, key.getParams());
    }
  }

  /** A key names its own set, so whoever sends one could choose a weak one unnoticed. */
  private void checkConsent(NtruParameterSpec set, @Nullable String weakness) throws Failure {
    if (namedSet != null && !namedSet.getName().equals(set.getName())) {
      throw new Failure("the key is of " + set.getName() + ", not of " + namedSet.getName());
    }
    if (weakness != null && (!raw || namedSet == null)) {
      throw new Failure(weakness + blockAdvice("--raw --set " + set.getName(), set));
    }
  }

  /** Why the provider refuses the key, or null. Only an attempt tells. */
  private static @Nullable String weakness(NtruPublicKey key) throws GeneralSecurityException {
    if (Sets.isStandard(key.getParams()) || Keys.isKem(key.getParams())) {
      return null;
    }
    try {
      Ntru.encrypt(key, new byte[0]);
      return null;
    } catch (InvalidKeyException e) {
      return Keys.reason(e);
    }
  }

  private static byte[] encryptBlock(NtruPublicKey key, boolean weak, Source source)
      throws IOException, GeneralSecurityException {
    NtruParameterSpec set = key.getParams();
    byte[] message =
        source.readAtMost(set.maxMessageLength(), "a --raw message under " + set.getName());
    try {
      if (!weak) {
        return Ntru.encrypt(key, message); // Unlike a Cipher, this works on Oracle's JDK.
      }
      Cipher cipher = Ntru.cipher("NTRU/" + set.getName() + "/SVES");
      cipher.init(Cipher.ENCRYPT_MODE, key);
      return cipher.doFinal(message);
    } finally {
      Arrays.fill(message, (byte) 0);
    }
  }
}
