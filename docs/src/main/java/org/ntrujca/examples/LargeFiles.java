package org.ntrujca.examples;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import javax.crypto.Cipher;
import org.ntrujca.Ntru;

/** {@code NTRUStream}, through the facade's streams and as a {@code Cipher}. */
public final class LargeFiles {
  private LargeFiles() {}

  public static void encrypt(PublicKey key, byte[] aad, Path plain, Path sealed)
      throws IOException, GeneralSecurityException {
    try (OutputStream file = Files.newOutputStream(sealed)) {
      OutputStream encrypting = Ntru.encrypting(key, file, aad);
      Files.copy(plain, encrypting);
      encrypting.close(); // declares the message complete, so only after success
    }
  }

  public static void decrypt(PrivateKey key, byte[] aad, Path sealed, Path plain)
      throws IOException, GeneralSecurityException {
    Path partial = Files.createTempFile(plain.toAbsolutePath().getParent(), null, null);
    try (InputStream file = Files.newInputStream(sealed);
        InputStream decrypting = Ntru.decrypting(key, file, aad)) {
      try (OutputStream out = Files.newOutputStream(partial)) {
        decrypting.transferTo(out); // an IOException unless the whole message is authentic
      }
      Files.move(partial, plain, ATOMIC_MOVE, REPLACE_EXISTING);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  /** Needs the provider installed. */
  public static byte[] roundTrip(KeyPair keys, byte[] aad, byte[] message)
      throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("NTRUStream");
    cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic());
    cipher.updateAAD(aad);
    byte[] sealed = cipher.doFinal(message);

    cipher.init(Cipher.DECRYPT_MODE, keys.getPrivate());
    cipher.updateAAD(aad);
    return cipher.doFinal(sealed);
  }
}
