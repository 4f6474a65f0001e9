package org.ntrujca.cli.keyfile;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.interfaces.NtruPublicKey;
import org.ntrujca.keyfile.Pem;

/** The forms in which a key can be written. */
public enum Encoding {
  PEM,
  DER,
  /** As the set's own software stores it. */
  RAW,
  /** The raw bytes as a {@link CArray}. */
  C;

  public boolean isBinary() {
    return this == DER || this == RAW;
  }

  /** Whether it holds the key's bytes alone, and so cannot have a passphrase. */
  public boolean isBare() {
    return this == RAW || this == C;
  }

  public byte[] encode(NtruPublicKey key) throws IOException, GeneralSecurityException {
    return switch (this) {
      case PEM, DER -> wrap("PUBLIC KEY", key.getEncoded());
      case RAW -> Keys.raw(key).getEncoded();
      case C -> CArray.encode(key, "ntru_public_key");
    };
  }

  public byte[] encode(NtruPrivateKey key, char @Nullable [] passphrase)
      throws IOException, GeneralSecurityException {
    return switch (this) {
      case PEM, DER -> pkcs8(key, passphrase);
      case RAW -> Keys.raw(key).getEncoded();
      case C -> CArray.encode(key, "ntru_private_key");
    };
  }

  private byte[] pkcs8(NtruPrivateKey key, char @Nullable [] passphrase)
      throws IOException, GeneralSecurityException {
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
