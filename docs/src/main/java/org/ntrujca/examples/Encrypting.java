package org.ntrujca.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.List;
import javax.crypto.Cipher;
import org.ntrujca.Ntru;

/** The examples of {@code encrypting.md}. */
public final class Encrypting {
  private Encrypting() {}

  public static byte[] arrays(KeyPair keys, byte[] aad, byte[] message)
      throws GeneralSecurityException {
    byte[] sealed = Ntru.seal(keys.getPublic(), message, aad);
    byte[] opened = Ntru.open(keys.getPrivate(), sealed, aad);
    return opened;
  }

  public static void files(KeyPair keys, byte[] aad, Path report, Path sealed, Path copy)
      throws IOException, GeneralSecurityException {
    Ntru.seal(keys.getPublic(), report, sealed, aad);
    Ntru.open(keys.getPrivate(), sealed, copy, aad);
  }

  public static void copy(PublicKey key, byte[] aad, InputStream source, OutputStream sink)
      throws IOException, GeneralSecurityException {
    Ntru.seal(key, source, sink, aad);
  }

  public static void writeRows(PublicKey key, byte[] aad, List<String> rows, OutputStream sink)
      throws IOException, GeneralSecurityException {
    Ntru.Body body =
        out -> {
          try (Writer text = new OutputStreamWriter(out, UTF_8)) {
            for (String row : rows) {
              text.write(row + "\n");
            }
          }
        };
    Ntru.seal(key, body, sink, aad);
  }

  public static List<String> readRows(PrivateKey key, byte[] aad, InputStream source)
      throws IOException, GeneralSecurityException {
    try (InputStream in = Ntru.decrypting(key, source, aad)) {
      return new BufferedReader(new InputStreamReader(in, UTF_8)).lines().toList();
    }
  }

  public static byte[] oneBlock(KeyPair keys, byte[] message) throws GeneralSecurityException {
    byte[] ciphertext = Ntru.encrypt(keys.getPublic(), message);
    byte[] plaintext = Ntru.decrypt(keys.getPrivate(), ciphertext);
    return plaintext;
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
