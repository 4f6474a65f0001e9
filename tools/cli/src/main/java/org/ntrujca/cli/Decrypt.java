package org.ntrujca.cli;

import java.io.IOException;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import javax.crypto.BadPaddingException;
import org.ntrujca.Ntru;
import org.ntrujca.cli.OutputOptions.Content;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.Progress;
import org.ntrujca.cli.io.Recoding;
import org.ntrujca.cli.io.Sink;
import org.ntrujca.cli.io.Source;
import org.ntrujca.cli.keyfile.Keys;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.spec.NtruParameterSpec;
import picocli.CommandLine.Command;

@Command(name = "decrypt", sortOptions = false, description = "Decrypt with a private key.")
final class Decrypt extends MessageCommand {
  @Override
  public void run(Host host) throws IOException, GeneralSecurityException {
    checkOptions();
    try (Sink sink = output.open(host, roles(host), Content.PLAINTEXT, /* binary= */ false);
        Source source = Source.open(host, input)) {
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
    NtruParameterSpec set = key.getParams();
    boolean marked = StreamSummary.isStream(source);
    boolean recoded = Recoding.explains(source.peek());
    try (InputStream plaintext = Ntru.decrypting(key, source, aad(host))) {
      new Progress(host, source, sink).copy(plaintext, sink);
    } catch (Failure e) {
      throw e;
    } catch (IOException e) {
      boolean block = !marked && !Keys.isKem(set) && source.position() == set.ciphertextLength();
      String problem = recoded ? Recoding.PROBLEM : String.valueOf(e.getMessage());
      throw new Failure(block ? e.getMessage() + "; for one bare block, add --raw" : problem)
          .at(source.name());
    }
  }

  private static byte[] decryptBlock(NtruPrivateKey key, Source source)
      throws IOException, GeneralSecurityException {
    NtruParameterSpec set = key.getParams();
    boolean marked = StreamSummary.isStream(source);
    int length = set.ciphertextLength();
    byte[] block = source.readNBytes(length + 1);
    if (block.length != length) {
      String problem = marked ? notABlock(set) : wrongLength(set, block);
      throw new Failure(problem).at(source.name());
    }
    try {
      return Ntru.decrypt(key, block);
    } catch (BadPaddingException e) {
      throw new Failure("the block is altered, or was made for another key or by another library")
          .at(source.name());
    }
  }

  private static String notABlock(NtruParameterSpec set) {
    return set.status() == NtruParameterSpec.Status.STANDARD
        ? "is a stream, not one block; leave out --raw"
        : "is a stream, so it was made for another key: " + Sets.standing(set);
  }

  private static String wrongLength(NtruParameterSpec set, byte[] block) throws IOException {
    if (Recoding.explains(block)) {
      return Recoding.PROBLEM;
    }
    int length = set.ciphertextLength();
    String actual = block.length > length ? "more" : String.valueOf(block.length);
    return "a block of " + set.getName() + " has " + length + " bytes, and this has " + actual;
  }
}
