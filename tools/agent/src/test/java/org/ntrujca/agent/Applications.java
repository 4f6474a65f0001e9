package org.ntrujca.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Security;
import javax.crypto.Cipher;
import org.ntrujca.NtruProvider;

/** The programs that the tests run in JVMs of their own. */
final class Applications {
  private Applications() {}

  /** Encrypts and decrypts, with the transformation spelled in two parts. */
  static final class RoundTrip {
    public static void main(String[] args) throws GeneralSecurityException {
      Security.addProvider(new NtruProvider());
      KeyPair keys = KeyPairGenerator.getInstance("NTRUSVES").generateKeyPair();
      Cipher cipher = Cipher.getInstance("NTRU/ees743ep1");
      cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic());
      byte[] ciphertext = cipher.doFinal("two parts".getBytes(UTF_8));
      cipher.init(Cipher.DECRYPT_MODE, keys.getPrivate());
      System.out.print(new String(cipher.doFinal(ciphertext), UTF_8));
    }
  }

  /** Prints, for each transformation, the provider that serves it or the refusal. */
  static final class Lookup {
    public static void main(String[] transformations) {
      Security.addProvider(new NtruProvider());
      for (String transformation : transformations) {
        try {
          Cipher cipher = Cipher.getInstance(transformation.equals("null") ? null : transformation);
          System.out.println(cipher.getProvider().getName() + " " + cipher.getAlgorithm());
        } catch (GeneralSecurityException e) {
          System.out.println(e);
        }
      }
    }
  }

  /** Sets a property that counts only if the JDK's cryptography has not started yet. */
  static final class LimitedPolicy {
    public static void main(String[] args) throws GeneralSecurityException {
      Security.setProperty("crypto.policy", "limited");
      System.out.print(Cipher.getMaxAllowedKeyLength("AES"));
    }
  }

  /** Saves the running JDK's {@code Cipher.class}. */
  static final class SaveCipher {
    public static void main(String[] args) throws Exception {
      Files.copy(Path.of(URI.create("jrt:/java.base/javax/crypto/Cipher.class")), Path.of(args[0]));
    }
  }
}
