package org.example.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.spec.PKCS8EncodedKeySpec;
import javax.crypto.Cipher;

/** Knows only the JDK's classes, so it depends on the provider having been installed for it. */
public final class PlainJca {
  private PlainJca() {}

  public static void main(String[] args) throws GeneralSecurityException {
    KeyPair keys = KeyPairGenerator.getInstance("NTRUSVES").generateKeyPair();
    PrivateKey stored =
        KeyFactory.getInstance("NTRUSVES")
            .generatePrivate(new PKCS8EncodedKeySpec(keys.getPrivate().getEncoded()));

    Cipher cipher = Cipher.getInstance("NTRUStream");
    cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic());
    byte[] ciphertext = cipher.doFinal("Hello".getBytes(UTF_8));
    cipher.init(Cipher.DECRYPT_MODE, stored);
    String message = new String(cipher.doFinal(ciphertext), UTF_8);
    System.out.println(message + " from " + cipher.getProvider().getName());
  }
}
