package org.ntrujca.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Security;
import javax.crypto.Cipher;
import org.ntrujca.NtruProvider;

/** The README's example. */
public final class QuickStart {
  private QuickStart() {}

  public static void main(String[] args) throws GeneralSecurityException {
    NtruProvider provider = new NtruProvider();
    Security.addProvider(provider);
    KeyPair keys = KeyPairGenerator.getInstance("NTRUSVES").generateKeyPair(); // ees743ep1

    Cipher cipher = Cipher.getInstance("NTRU/ees743ep1/SVES");
    cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic());
    byte[] ciphertext = cipher.doFinal("Hello, lattice".getBytes(UTF_8));

    cipher.init(Cipher.DECRYPT_MODE, keys.getPrivate());
    System.out.println(new String(cipher.doFinal(ciphertext), UTF_8));
    System.out.println(provider.nativeStatus());
  }
}
