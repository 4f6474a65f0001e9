package org.ntrujca.cli;

import java.io.IOException;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import javax.crypto.BadPaddingException;
import org.ntrujca.Ntru;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.Progress;
import org.ntrujca.cli.io.Sink;
import org.ntrujca.cli.io.Source;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.spec.NtruParameterSpec;
import picocli.CommandLine.Command;

@Command(name = "decrypt", sortOptions = false, description = "Decrypt with a private key.")
final class Decrypt extends MessageCommand {
  @Override
  public void run(Host host) throws IOException, GeneralSecurityException {
    checkOptions();
    try (Source source = Source.open(host, input);
        Sink sink = output.open(host, Sink.Access.OWNER)) {
      NtruPrivateKey key = KeyLoader.privateKey(host, keyFile, passphrase);
      checkSet(key.getParams());
      if (raw) {
        OutputOptions.deliver(sink, decryptBlock(key, source));
      } else {
        decryptStream(host, key, source, sink);
        sink.commit();
      }
    }
  }

  private void decryptStream(Host host, NtruPrivateKey key, Source source, Sink sink)
      throws IOException, GeneralSecurityException {
    boolean marked = StreamSummary.isStream(source);
    try (InputStream plaintext = Ntru.decrypting(key, source, aad(host))) {
      new Progress(host, source, output.isStandard()).copy(plaintext, sink);
    } catch (Failure e) {
      throw e;
    } catch (IOException e) {
      boolean block = !marked && source.position() == key.getParams().ciphertextLength();
      throw new Failure(
          source.name() + ": " + e.getMessage() + (block ? "; for one bare block, add --raw" : ""));
    }
  }

  private static byte[] decryptBlock(NtruPrivateKey key, Source source)
      throws IOException, GeneralSecurityException {
    NtruParameterSpec set = key.getParams();
    boolean marked = StreamSummary.isStream(source);
    int length = set.ciphertextLength();
    byte[] block = source.readNBytes(length + 1);
    if (block.length != length) {
      String actual = block.length > length ? "more" : String.valueOf(block.length);
      String problem =
          marked
              ? "is a stream, not one block; leave out --raw"
              : "a block of " + set.getName() + " has " + length + " bytes, and this has " + actual;
      throw new Failure(problem).at(source.name());
    }
    try {
      return Ntru.decrypt(key, block);
    } catch (BadPaddingException e) {
      throw new Failure("the block is altered, or was made for another key or by another library")
          .at(source.name());
    }
  }
}
