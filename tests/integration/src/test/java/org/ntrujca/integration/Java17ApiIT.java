package org.ntrujca.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Maven;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;
import org.ntrujca.support.Slow;

/** Runs Maven on JDK 25, with our parent POM, on programs that JDK 17 might not link. */
@Slow
class Java17ApiIT {
  @TempDir Path checkout;

  @Test
  void aNewerMethodDoesNotCompile() throws IOException {
    Run build = compileOnJdk25("java.util.List.of(1).getFirst();");

    assertThat(build.status()).isNotZero();
    assertThat(build.out()).contains("Program.java", "getFirst()");
  }

  /**
   * This is valid Java 17. Against the API of JDK 25, the first call would be linked to an override
   * with a covariant return type, and the keys would be inferred to be {@code AsymmetricKey}s.
   */
  @Test
  void noNewerSignatureOrTypeIsChosenSilentlyAndKemIsThere() throws IOException {
    Path java17 = Jdk.JDK_17.tool("java");
    compileOnJdk25(
            """
            var lookup = java.lang.invoke.MethodHandles.lookup();
            System.out.println(java.lang.constant.ConstantDescs.CD_int.resolveConstantDesc(lookup));
            var pair = java.security.KeyPairGenerator.getInstance("X25519").generateKeyPair();
            for (var key : java.util.List.of(pair.getPublic(), pair.getPrivate())) {
              System.out.println(key.getFormat());
            }
            System.out.println(javax.crypto.KEM.class.getModule());
            """)
        .output();

    Path classes = checkout.resolve("program/target/classes");
    assertThat(classes.resolve("javax")).doesNotExist();
    assertThat(Run.of(java17, "-cp", classes, "Program").output().lines())
        .containsExactly("int", "X.509", "PKCS#8", "module java.base");
  }

  private Run compileOnJdk25(String statements) throws IOException {
    Maven.copyParent(checkout, List.of("program"));
    Path module = checkout.resolve("program");
    Files.writeString(
        Files.createDirectories(module.resolve("src/main/java")).resolve("Program.java"),
        "class Program { public static void main(String[] args) throws Exception { %s } }"
            .formatted(statements));
    Files.writeString(
        module.resolve("pom.xml"),
        """
        <project>
          <modelVersion>4.0.0</modelVersion>
          <parent>
            <groupId>org.ntrujca</groupId>
            <artifactId>ntru-parent</artifactId>
            <version>%s</version>
          </parent>
          <artifactId>program</artifactId>
        </project>
        """
            .formatted(Project.version()));
    return Maven.run(Jdk.JDK_25.home(), checkout, "compile");
  }
}
