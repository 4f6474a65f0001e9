package org.ntrujca.cli.keyfile;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.interfaces.NtruPublicKey;

/** The forms in which a key can be written. */
public enum Encoding {
  PEM,
  DER,
  /** As the set's own software stores it. It cannot have a passphrase. */
  RAW;

  public boolean isBinary() {
    return this != PEM;
  }

  public byte[] encode(NtruPublicKey key) throws GeneralSecurityException {
    return this == RAW ? Keys.raw(key).getEncoded() : wrap("PUBLIC KEY", key.getEncoded());
  }

  public byte[] encode(NtruPrivateKey key, char @Nullable [] passphrase)
      throws IOException, GeneralSecurityException {
    if (this == RAW) {
      return Keys.raw(key).getEncoded();
    }
    byte[] pkcs8 = key.getEncoded();
    try {
      return passphrase == null
          ? wrap("PRIVATE KEY", pkcs8)
          : wrap("ENCRYPTED PRIVATE KEY", PasswordScheme.encrypt(pkcs8, passphrase));
    } finally {
      Arrays.fill(pkcs8, (byte) 0);
    }
  }

  private byte[] wrap(String label, byte[] der) {
    return this == PEM ? Pem.encode(label, der) : der.clone();
  }
}
