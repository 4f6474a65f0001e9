package org.ntrujca.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.Source;
import org.ntrujca.cli.keyfile.KeyFile;
import org.ntrujca.cli.keyfile.Passphrase;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.interfaces.NtruPublicKey;

/** Gets the key that {@code --key} names. */
final class KeyLoader {
  private KeyLoader() {}

  /** An encrypted key is opened even beside a public one, which may be someone else's. */
  static NtruPublicKey publicKey(Host host, Path path, PassphraseOptions options)
      throws IOException {
    try (Passphrase passphrase = options.open(host)) {
      return read(host, path).unlock(passphrase).onlyKey().publicKey();
    }
  }

  /** A passphrase from an option serves every file. Otherwise each one's is asked for. */
  static List<NtruPrivateKey> privateKeys(Host host, List<Path> paths, PassphraseOptions options)
      throws IOException {
    List<NtruPrivateKey> keys = new ArrayList<>();
    try (Passphrase given = options.open(host)) {
      for (Path path : paths) {
        try (Passphrase typed = given.isKnown() ? null : options.open(host)) {
          keys.add(read(host, path).unlock(typed != null ? typed : given).onlyPrivateKey());
        }
      }
    }
    return keys;
  }

  static KeyFile read(Host host, Path path) throws IOException {
    try (Source source = Source.open(host, path)) {
      return KeyFile.read(source);
    }
  }
}
