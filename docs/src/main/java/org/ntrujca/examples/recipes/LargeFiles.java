package org.ntrujca.examples.recipes;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import org.ntrujca.Ntru;

/** Encrypts files of any size. */
public final class LargeFiles {
  private LargeFiles() {}

  public static void encrypt(PublicKey publicKey, Path plain, Path sealed, byte[] aad)
      throws IOException, InvalidKeyException {
    try (OutputStream sink = Files.newOutputStream(sealed)) {
      OutputStream out = Ntru.encrypting(publicKey, sink, aad);
      Files.copy(plain, out);
      out.close(); // declares the message complete, so not after a failure
    }
  }

  public static void decrypt(PrivateKey privateKey, Path sealed, Path opened, byte[] aad)
      throws IOException, InvalidKeyException {
    Path partial = Files.createTempFile(opened.toAbsolutePath().getParent(), "ntru", ".part");
    try (InputStream source = Files.newInputStream(sealed)) {
      try (OutputStream out = Files.newOutputStream(partial)) {
        Ntru.decrypting(privateKey, source, aad).transferTo(out);
      }
      Files.move(partial, opened); // only now is it known to be whole
    } finally {
      Files.deleteIfExists(partial);
    }
  }
}
