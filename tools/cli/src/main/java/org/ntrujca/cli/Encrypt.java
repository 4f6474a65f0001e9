package org.ntrujca.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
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
        OutputStream encrypting = Ntru.encrypting(key, unclosable(sink), aad(host));
        new Progress(host, source, output.isStandard()).copy(source, encrypting);
        // Not in a finally: after a failed read, closing would vouch for a shortened message.
        encrypting.close();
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

  /** Closing a sink before its commit would discard it. */
  private static OutputStream unclosable(Sink sink) {
    return new FilterOutputStream(sink) {
      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        sink.write(bytes, offset, length);
      }

      @Override
      public void close() {}
    };
  }
}
