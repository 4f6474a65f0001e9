package org.ntrujca.examples.keys;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.cert.Certificate;

/** Keeps a private key and its certificates in a PKCS #12 file. */
public final class KeyStores {
  private KeyStores() {}

  public static void store(PrivateKey privateKey, Certificate[] chain, Path file, char[] password)
      throws IOException, GeneralSecurityException {
    KeyStore store = KeyStore.getInstance("PKCS12");
    store.load(null, null);
    store.setKeyEntry("alice", privateKey, password, chain);
    try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW)) {
      store.store(out, password);
    }
  }

  public static KeyPair load(Path file, char[] password)
      throws IOException, GeneralSecurityException {
    KeyStore store = KeyStore.getInstance("PKCS12");
    try (InputStream in = Files.newInputStream(file)) {
      store.load(in, password);
    }
    PublicKey publicKey = store.getCertificate("alice").getPublicKey();
    PrivateKey privateKey = (PrivateKey) store.getKey("alice", password);
    return new KeyPair(publicKey, privateKey);
  }
}
