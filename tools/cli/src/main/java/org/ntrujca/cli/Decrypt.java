package org.ntrujca.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import javax.crypto.BadPaddingException;
import org.ntrujca.Ntru;
import org.ntrujca.cli.OutputOptions.Content;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.Progress;
import org.ntrujca.cli.io.Roles;
import org.ntrujca.cli.io.Sink;
import org.ntrujca.cli.io.Source;
import org.ntrujca.cli.keyfile.Keys;
import org.ntrujca.encoding.Recoding;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.spec.NtruParameterSpec;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "decrypt", sortOptions = false, description = "Decrypt with a private key.")
final class Decrypt extends MessageCommand {
  @Option(
      names = {"-k", "--key"},
      paramLabel = "FILE",
      required = true,
      description = "A key file: PEM, DER or a PKCS #12 keystore. Of several, the one that fits.")
  List<Path> keyFiles;

  @Override
  public void run(Host host) throws IOException, GeneralSecurityException {
    checkOptions();
    Roles roles = roles(host, keyFiles);
    try (Sink sink = output.open(host, roles, Content.PLAINTEXT, /* binary= */ false);
        Source source = Source.open(host, input)) {
      List<NtruPrivateKey> keys = suitable(KeyLoader.privateKeys(host, keyFiles, passphrase));
      if (raw) {
        OutputOptions.deliver(sink, decryptBlock(keys, source));
      } else {
        decryptStream(host, keys, source, sink);
        sink.commit();
      }
    }
  }

  /** The keys whose sets have this form of message. If none has, the first one's says why. */
  private List<NtruPrivateKey> suitable(List<NtruPrivateKey> keys) throws Failure {
    List<NtruPrivateKey> suitable = keys.stream().filter(key -> suits(key.getParams())).toList();
    if (suitable.isEmpty()) {
      throw unsuitable(keys.get(0).getParams());
    }
    return suitable;
  }

  private void decryptStream(Host host, List<NtruPrivateKey> keys, Source source, Sink sink)
      throws IOException, GeneralSecurityException {
    boolean marked = StreamSummary.isStream(source);
    boolean recoded = Recoding.explains(source.peek());
    try (InputStream plaintext = Ntru.decrypting(keys, source, aad(host))) {
      new Progress(host, source, sink).copy(plaintext, sink);
    } catch (Failure e) {
      throw e;
    } catch (IOException e) {
      boolean block = !marked && keys.stream().anyMatch(key -> isBlockOf(key, source.position()));
      String problem = recoded ? Recoding.PROBLEM : String.valueOf(e.getMessage());
      throw new Failure(block ? e.getMessage() + "; for one bare block, add --raw" : problem)
          .at(source.name());
    }
  }

  private static byte[] decryptBlock(List<NtruPrivateKey> keys, Source source)
      throws IOException, GeneralSecurityException {
    boolean marked = StreamSummary.isStream(source);
    NtruParameterSpec widest =
        Collections.max(
            keys.stream().map(NtruPrivateKey::getParams).toList(),
            Comparator.comparingInt(NtruParameterSpec::ciphertextLength));
    byte[] block = source.readNBytes(widest.ciphertextLength() + 1);
    List<NtruPrivateKey> fitting =
        keys.stream().filter(key -> isBlockOf(key, block.length)).toList();
    if (fitting.isEmpty()) {
      throw new Failure(marked ? notABlock(widest) : wrongLength(widest, block)).at(source.name());
    }
    for (NtruPrivateKey key : fitting) {
      try {
        return Ntru.decrypt(key, block);
      } catch (BadPaddingException notThisKey) {
        // The next one may fit.
      }
    }
    throw new Failure("the block is altered, or was made for another key or by another library")
        .at(source.name());
  }

  private static boolean isBlockOf(NtruPrivateKey key, long length) {
    return !Keys.isKem(key.getParams()) && length == key.getParams().ciphertextLength();
  }

  private static String notABlock(NtruParameterSpec set) {
    return Sets.isStandard(set)
        ? "is a stream, not one block; leave out --raw"
        : "is a stream, so it was made for another key: " + Sets.standing(set);
  }

  private static String wrongLength(NtruParameterSpec set, byte[] block) {
    if (Recoding.explains(block)) {
      return Recoding.PROBLEM;
    }
    int length = set.ciphertextLength();
    String actual = block.length > length ? "more" : String.valueOf(block.length);
    return "a block of " + set.getName() + " has " + length + " bytes, and this has " + actual;
  }
}
