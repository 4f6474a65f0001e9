package org.ntrujca.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.Source;
import org.ntrujca.cli.keyfile.KeyFile;
import org.ntrujca.cli.keyfile.Passphrase;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.interfaces.NtruPublicKey;

/** Gets the key that {@code --key} names, asking for a passphrase only if there is no other way. */
final class KeyLoader {
  private KeyLoader() {}

  static NtruPublicKey publicKey(Host host, Path path, PassphraseOptions options)
      throws IOException {
    try (Passphrase passphrase = options.open(host)) {
      KeyFile file = read(host, path);
      if (passphrase.isKnown() || !file.hasUsableKey()) {
        return file.unlock(passphrase).onlyKey().publicKey();
      }
      NtruPublicKey key = file.onlyKey().publicKey();
      if (file.isLocked()) {
        host.warn("using the key that needs no passphrase; the file also has an encrypted one");
      }
      return key;
    }
  }

  static NtruPrivateKey privateKey(Host host, Path path, PassphraseOptions options)
      throws IOException {
    try (Passphrase passphrase = options.open(host)) {
      return read(host, path).unlock(passphrase).onlyPrivateKey();
    }
  }

  static KeyFile read(Host host, Path path) throws IOException {
    try (Source source = Source.open(host, path)) {
      return KeyFile.read(source);
    }
  }
}
