package org.ntrujca.cli;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import org.ntrujca.Ntru;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.Progress;
import org.ntrujca.cli.io.Sink;
import org.ntrujca.cli.io.Source;
import org.ntrujca.interfaces.NtruPublicKey;
import org.ntrujca.spec.NtruParameterSpec;
import picocli.CommandLine.Command;

@Command(
    name = "encrypt",
    sortOptions = false,
    description = "Encrypt data of any size to a public key, a certificate or a private key.")
final class Encrypt extends MessageCommand {
  @Override
  public void run(Host host) throws IOException, GeneralSecurityException {
    checkOptions();
    output.refuseTerminal(host);
    try (Source source = Source.open(host, input);
        Sink sink = output.open(host, Sink.Access.BY_UMASK)) {
      NtruPublicKey key = KeyLoader.publicKey(host, keyFile, passphrase);
      checkSet(key.getParams());
      if (raw) {
        sink.write(encryptBlock(key, source));
      } else {
        Progress progress = new Progress(host, source, output.isStandard());
        Ntru.seal(key, out -> progress.copy(source, out), sink, aad(host));
      }
      sink.commit();
      Sets.warnUnlessStandard(host, key.getParams());
    }
  }

  private static byte[] encryptBlock(NtruPublicKey key, Source source)
      throws IOException, GeneralSecurityException {
    NtruParameterSpec set = key.getParams();
    byte[] message =
        source.readAtMost(set.maxMessageLength(), "a --raw message under " + set.getName());
    try {
      return Ntru.encrypt(key, message);
    } finally {
      Arrays.fill(message, (byte) 0);
    }
  }
}
