package org.ntrujca.family;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Security;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.KEM;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;

/** A family is a package and one line: this adds that line, and runs the provider with it. */
class NewFamilyTest {
  private static final String LINE = "org.ntrujca.family.toy.ToySet.FAMILY";

  @Test
  void aToyKemWorksThroughEveryService(@TempDir Path folder) throws IOException {
    String list =
        Files.readString(Project.path("provider/src/main/java/org/ntrujca/family/Families.java"));
    Path longer =
        Files.writeString(
            folder.resolve("Families.java"), list.replaceFirst("\\);\n", ",\n" + LINE + ");\n"));
    String classPath = folder + File.pathSeparator + System.getProperty("java.class.path");

    String[] javac = {"-proc:none", "-d", folder.toString(), "-cp", classPath, longer.toString()};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac)).isZero();

    assertThat(Run.of(Jdk.currentJava(), "-cp", classPath, getClass().getName()).output())
        .isEqualTo("TOY public key, toy5");
  }

  public static void main(String[] args) throws GeneralSecurityException {
    Security.addProvider(new NtruProvider());
    for (String name : List.of("TOY", "toy5", "2.999.5", "OID.2.999.5")) {
      KeyPair made = KeyPairGenerator.getInstance(name).generateKeyPair();
      PublicKey publicKey =
          KeyFactory.getInstance(name)
              .generatePublic(new X509EncodedKeySpec(made.getPublic().getEncoded()));
      PrivateKey privateKey =
          KeyFactory.getInstance("NTRU")
              .generatePrivate(new PKCS8EncodedKeySpec(made.getPrivate().getEncoded()));
      assertThat(List.of(publicKey, privateKey))
          .containsExactly(made.getPublic(), made.getPrivate());

      KEM kem = KEM.getInstance(name);
      KEM.Encapsulated sent = kem.newEncapsulator(publicKey).encapsulate();
      assertThat(kem.newDecapsulator(privateKey).decapsulate(sent.encapsulation()))
          .isEqualTo(sent.key());
      assertThat(Ntru.decapsulate(privateKey, sent.encapsulation()))
          .isEqualTo(sent.key().getEncoded());
      assertThatThrownBy(() -> KEM.getInstance("SNTRUP").newEncapsulator(publicKey))
          .hasMessage("toy5 is a set of TOY, not of SNTRUP");

      Cipher stream = Cipher.getInstance("NTRUStream");
      stream.init(Cipher.ENCRYPT_MODE, publicKey);
      assertThat(Ntru.open(privateKey, stream.doFinal(new byte[70_000]), null)).hasSize(70_000);
    }
    System.out.print(Ntru.generateKeyPair(NtruParameterSpec.forName("toy5")).getPublic());
  }
}
