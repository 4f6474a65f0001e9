package org.ntrujca.trace;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.HexFormat;
import java.util.Map;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.Source;
import org.ntrujca.cli.keyfile.Encoding;
import org.ntrujca.cli.keyfile.KeyFile;
import org.ntrujca.cli.keyfile.RawKey;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.keyfile.Entry;

/** An {@link Experiment} on the command line's writing and reading of a private key. */
record KeyFiles(Subject subject, Disclosures disclosures) {
  void compare(Encoding encoding, boolean inHex) throws Exception {
    read(encoding, write(subject.keys().get(0), encoding, inHex)); // Loads their classes.
    Experiment experiment = new Experiment(disclosures);
    for (KeyPair pair : subject.keys()) {
      experiment.run(
          "a key in " + encoding,
          () -> {
            read(encoding, write(pair, encoding, inHex));
            return "valid";
          });
    }
  }

  private static byte[] write(KeyPair pair, Encoding encoding, boolean inHex)
      throws IOException, GeneralSecurityException {
    byte[] file = encoding.encode((NtruPrivateKey) pair.getPrivate(), null);
    return inHex
        ? HexFormat.ofDelimiter(", ").withPrefix("0x").formatHex(file).getBytes(US_ASCII)
        : file;
  }

  private void read(Encoding encoding, byte[] file) throws IOException {
    Host host = new Host(new ByteArrayInputStream(file), null, null, Map.of(), Map.of(), null);
    try (Source source = Source.open(host, Path.of("-"))) {
      if (encoding == Encoding.RAW) {
        assertThat(RawKey.read(subject.set, source, null)).isInstanceOf(Entry.Private.class);
      } else {
        assertThat(KeyFile.read(source).contents().has(Entry.Private.class)).isTrue();
      }
    }
  }
}
