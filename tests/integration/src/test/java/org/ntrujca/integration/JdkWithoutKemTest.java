package org.ntrujca.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Security;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Arrays;
import javax.crypto.Cipher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.Encapsulation;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Prerequisite;
import org.ntrujca.support.Run;

/** Runs the provider on a runtime that {@code jlink} has built without the JDK's KEM classes. */
class JdkWithoutKemTest {
  @Test
  void everythingButTheKemServiceWorks(@TempDir Path folder) {
    Path jlink = Jdk.JDK_17.tool("jlink");
    Prerequisite.machine(
        Files.isDirectory(jlink.getParent().resolveSibling("jmods")), "the jmods of JDK 17");
    Path runtime = folder.resolve("runtime");
    Run.of(
            jlink,
            "--add-modules=java.base",
            "--exclude-resources=/java.base/javax/crypto/KEM*,/java.base/javax/crypto/Decaps*",
            "--output=" + runtime)
        .output();

    Path java = runtime.resolve("bin").resolve("java");
    String classPath = System.getProperty("java.class.path");
    assertThat(Run.of(java, "-cp", classPath, Application.class.getName()).output().lines())
        .containsExactly(
            "KEM class: null", "KEM service: null", "facade agrees: true", "cipher gives: [7]");
  }

  static final class Application {
    private Application() {}

    public static void main(String[] args) throws GeneralSecurityException {
      NtruProvider provider = new NtruProvider();
      Security.addProvider(provider);
      System.out.println(
          "KEM class: " + Class.forName(Cipher.class.getModule(), "javax.crypto.KEM"));
      System.out.println("KEM service: " + provider.getService("KEM", "SNTRUP"));

      KeyPair keys = KeyPairGenerator.getInstance("SNTRUP").generateKeyPair();
      PrivateKey stored =
          KeyFactory.getInstance("SNTRUP")
              .generatePrivate(new PKCS8EncodedKeySpec(keys.getPrivate().getEncoded()));
      Encapsulation sent = Ntru.encapsulate(keys.getPublic());
      byte[] received = Ntru.decapsulate(stored, sent.ciphertext());
      System.out.println("facade agrees: " + Arrays.equals(received, sent.secret()));

      keys = KeyPairGenerator.getInstance("NTRUSVES").generateKeyPair();
      Cipher cipher = Cipher.getInstance("NTRUSVES");
      cipher.init(Cipher.DECRYPT_MODE, keys.getPrivate());
      byte[] message = cipher.doFinal(Ntru.encrypt(keys.getPublic(), new byte[] {7}));
      System.out.println("cipher gives: " + Arrays.toString(message));
    }
  }
}
