package org.ntrujca.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.util.List;
import javax.crypto.Cipher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;

/** The finished jars in a fresh JVM, packaged and installed in each way that the manual names. */
@ParameterizedClass
@EnumSource(Jdk.class)
class DeploymentIT {
  private static final String GREETING = "Hello from NtruJCA";
  private static final String PLAIN_JCA = "org.example.app.PlainJca";
  private static final List<String> CLASS_PATH =
      List.of("-cp", Built.path(Built.PURE_JAVA, Built.APP));
  private static final List<String> MODULE_PATH =
      List.of("-p", Built.PURE_JAVA, "-cp", Built.APP.toString());

  @Parameter Jdk jdk;
  @TempDir Path folder;

  @Test
  void theExampleRegistersTheProviderByName() throws IOException {
    assertQuietlyPrints(Page.DEPLOYING.run("Install without code", jdk, folder), GREETING);
  }

  @Test
  void aClassNameRegistersItToo() throws IOException {
    String entry = "security.provider.13=org.ntrujca.NtruProvider";
    assertQuietlyPrints(java(security(entry), CLASS_PATH, PLAIN_JCA), GREETING);
  }

  @Test
  void eitherNameRegistersItFromTheModulePath() throws IOException {
    for (String name : List.of("NtruJCA", "org.ntrujca.NtruProvider")) {
      String option = security("security.provider.13=" + name);
      assertQuietlyPrints(java(option, MODULE_PATH, PLAIN_JCA), GREETING);
    }
  }

  @Test
  void neitherTheJarsNorAnEntryAfterAGapInstallIt() throws IOException {
    assertThat(java(security("security.provider.99=NtruJCA"), CLASS_PATH, PLAIN_JCA).err())
        .contains("NTRUSVES KeyPairGenerator not available");
  }

  /**
   * Extracting the library makes a temporary file, whose name asks every provider for randomness.
   */
  @Test
  void registeredFirstItLoadsTheKernelWithoutReenteringItself() throws IOException {
    Run run =
        java(
            security("security.provider.1=NtruJCA", "security.provider.13=SUN"),
            "-Dorg.ntrujca.multiplier=" + kernelHere(),
            "--enable-native-access=ALL-UNNAMED",
            List.of("-cp", Built.path(Built.PURE_JAVA, Built.AVX2, Built.APP)),
            PLAIN_JCA);
    assertQuietlyPrints(run, GREETING);
  }

  @Test
  void aLimitedCryptoPolicyAdmitsOnlySetsOf128Bits() throws IOException {
    String classPath = Built.path(Built.PURE_JAVA, Built.file("test-classes"));
    Run run = java(security("crypto.policy=limited"), "-cp", classPath, KeySizes.class.getName());
    assertQuietlyPrints(
        run, "ees443ep1: admitted", "ees743ep1: Illegal key size or default parameters");
  }

  static final class KeySizes {
    private KeySizes() {}

    public static void main(String[] args) throws GeneralSecurityException {
      for (var set : List.of(NtruParameterSpec.EES443EP1, NtruParameterSpec.EES743EP1)) {
        try {
          Ntru.cipher("NTRUSVES").init(Cipher.ENCRYPT_MODE, Ntru.generateKeyPair(set).getPublic());
          System.out.println(set.getName() + ": admitted");
        } catch (InvalidKeyException e) {
          System.out.println(set.getName() + ": " + e.getMessage());
        }
      }
    }
  }

  @Test
  void theExampleRunsAModule() throws IOException {
    assertQuietlyPrints(
        Page.DEPLOYING.run("Use the module path", jdk, folder), GREETING, statusHere());
  }

  @Test
  void theManualsShadedJarKeepsTheKernel() throws IOException {
    assertThat(Files.readString(Project.path("tests/integration/pom.xml")))
        .containsIgnoringWhitespaces(Page.DEPLOYING.block("Build one jar"));
    assertQuietlyPrints(java("-jar", Built.file("app-shaded.jar")), GREETING, statusHere());
  }

  @Test
  void aRelocatedCopyFallsBackToJava() {
    assertThat(java("-jar", Built.file("app-relocated.jar")).output())
        .startsWith(GREETING)
        .contains("The native kernel is off");
  }

  @Test
  void aSpringBootJarKeepsTheKernel() {
    Run run = java("--enable-native-access=ALL-UNNAMED", "-jar", Built.file("app-boot.jar"));
    assertQuietlyPrints(run, GREETING, statusHere());
  }

  private Run java(Object... arguments) {
    return Run.of(jdk.tool("java"), Jdk.SHORT_RUN, List.of(arguments));
  }

  /** The option that adds these lines to {@code java.security}. */
  private String security(String... lines) throws IOException {
    return "-Djava.security.properties=" + Files.write(folder.resolve("extra"), List.of(lines));
  }

  private static String statusHere() {
    return new NtruProvider().nativeStatus();
  }

  private static String kernelHere() {
    return new NtruProvider().multiplier(NtruParameterSpec.EES743EP1);
  }

  private static void assertQuietlyPrints(Run run, String... lines) {
    assertThat(run.output().lines()).containsExactly(lines);
    assertThat(run.err()).isEmpty();
  }
}
