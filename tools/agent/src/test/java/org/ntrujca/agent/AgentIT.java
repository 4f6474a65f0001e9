package org.ntrujca.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.ntrujca.NtruProvider;
import org.ntrujca.agent.Applications.LimitedPolicy;
import org.ntrujca.agent.Applications.Lookup;
import org.ntrujca.agent.Applications.RoundTrip;
import org.ntrujca.agent.Applications.SaveCipher;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

class AgentIT {
  private static final Path JAR = Project.path("tools/agent/target/ntru-agent.jar");
  private static final List<String> NO_AGENT = List.of();

  /** The JVM does not verify its own classes unless told to. */
  private static final List<String> AGENT = List.of("-Xverify:all", "-javaagent:" + JAR);

  private static final List<String> OTHER_TRANSFORMATIONS =
      List.of(
          "null",
          "",
          "/",
          "AES",
          "AES/GCM",
          "AES/CFB8",
          "AES/GCM/NoPadding",
          "AES/ees743ep1",
          "RSA/ECB/OAEPWithSHA-512/256AndMGF1Padding",
          "PBEWithHmacSHA512/256AndAES_256",
          "NTRU",
          "NTRU/",
          "/ees743ep1",
          "NTRU/ECB",
          "NTRU/None",
          "NTRU//SVES",
          "NTRU/ees743ep1/",
          "NTRU/ees743ep1/SVES",
          "NTRU/ees743ep1/NoPadding",
          "NTRU/ees743ep1/PKCS1Padding",
          "NTRU/ees743ep1/SVES/SVES",
          "NTRUStream/ees743ep1",
          "SNTRUP/sntrup761",
          "XNTRU/ees743ep1",
          "1.3.6.1.4.1.8342.1.1.1.11/ees743ep1");

  @ParameterizedTest
  @EnumSource
  void theTwoPartTransformationWorksUnderTheAgentAndOnlyThere(Jdk jdk) {
    assertThat(run(jdk, AGENT, RoundTrip.class)).isEqualTo(new Run(0, "two parts", ""));
    assertThat(run(jdk, NO_AGENT, RoundTrip.class).err()).contains("NoSuchAlgorithmException");
  }

  @ParameterizedTest
  @EnumSource
  void everySetAndEveryAliasIsServed(Jdk jdk) {
    List<String> transformations = new ArrayList<>(List.of(" ntru / EES743EP1 "));
    NtruParameterSpec.values().stream()
        .filter(set -> set.maxMessageLength() > 0)
        .forEach(set -> transformations.add("NTRUSVES/" + set.getName()));
    List<String> aliases = aliasesOfTheCipher();
    assertThat(aliases).contains("NTRUEncrypt");
    aliases.forEach(alias -> transformations.add(alias + "/ees743ep1"));

    assertThat(run(jdk, AGENT, Lookup.class, transformations).output().lines())
        .containsExactlyElementsOf(transformations.stream().map(t -> "NtruJCA " + t).toList());
  }

  @ParameterizedTest
  @EnumSource
  void noOtherTransformationChanges(Jdk jdk) {
    Run before = run(jdk, NO_AGENT, Lookup.class, OTHER_TRANSFORMATIONS);

    assertThat(before.output().lines())
        .hasSameSizeAs(OTHER_TRANSFORMATIONS)
        .contains("SunJCE AES/GCM/NoPadding", "NtruJCA NTRU/ees743ep1/SVES");
    assertThat(run(jdk, AGENT, Lookup.class, OTHER_TRANSFORMATIONS)).isEqualTo(before);
  }

  @ParameterizedTest
  @EnumSource
  void givenTwiceItStillRefusesAnUnknownSet(Jdk jdk) {
    List<String> twice = List.of("-javaagent:" + JAR, "-javaagent:" + JAR);

    assertThat(run(jdk, twice, Lookup.class, "NTRU/ees743ep1", "NTRU/ees1ep1").output().lines())
        .satisfiesExactly(
            known -> assertThat(known).isEqualTo("NtruJCA NTRU/ees743ep1"),
            unknown -> assertThat(unknown).contains("NoSuchAlgorithmException"));
  }

  @ParameterizedTest
  @EnumSource
  void theApplicationCanStillConfigureSecurity(Jdk jdk) {
    assertThat(run(jdk, AGENT, LimitedPolicy.class).output()).isEqualTo("128");
  }

  @ParameterizedTest
  @EnumSource
  void onAJdkThatItCannotPatchItSaysSoAndTheApplicationRuns(Jdk jdk, @TempDir Path patch)
      throws IOException {
    Path cipher = Files.createDirectories(patch.resolve("javax/crypto")).resolve("Cipher.class");
    assertThat(run(jdk, NO_AGENT, SaveCipher.class, cipher).status()).isZero();
    Files.write(cipher, withTheTokenizerRenamed(Files.readAllBytes(cipher)));
    List<String> options = List.of("--patch-module", "java.base=" + patch, "-javaagent:" + JAR);

    Run run = run(jdk, options, Lookup.class, "NTRU/ees743ep1/SVES");

    assertThat(run.output().lines()).containsExactly("NtruJCA NTRU/ees743ep1/SVES");
    assertThat(run.err())
        .hasLineCount(1)
        .startsWith("ntru-agent: cannot patch Java")
        .contains("no method tokenizeTransformation", "NTRU/<set>/SVES");
  }

  @Test
  void theJarHasNoClassOutsideItsOwnPackage() throws IOException {
    try (JarFile jar = new JarFile(JAR.toFile())) {
      assertThat(jar.stream().map(JarEntry::getName).filter(name -> name.endsWith(".class")))
          .contains("org/ntrujca/agent/asm/ClassReader.class")
          .allMatch(name -> name.startsWith("org/ntrujca/agent/"));
    }
  }

  @Test
  void theJarCarriesItsLicenceAndThatOfAsm() throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(JAR)) {
      assertThat(Files.readString(jar.getPath("META-INF/LICENSE"))).contains("Apache License");
      assertThat(Files.readString(jar.getPath("META-INF/THIRD-PARTY-NOTICES")))
          .contains("INRIA, France Telecom", "Redistributions in binary form", "SUCH DAMAGE.");
    }
  }

  private static List<String> aliasesOfTheCipher() {
    String prefix = "Alg.Alias.Cipher.";
    NtruProvider provider = new NtruProvider();
    return provider.stringPropertyNames().stream()
        .filter(name -> name.startsWith(prefix) && provider.getProperty(name).equals("NTRUSVES"))
        .map(name -> name.substring(prefix.length()))
        .toList();
  }

  private static byte[] withTheTokenizerRenamed(byte[] classFile) {
    String method =
        "javax/crypto/Cipher.tokenizeTransformation(Ljava/lang/String;)[Ljava/lang/String;";
    ClassWriter writer = new ClassWriter(0);
    new ClassReader(classFile)
        .accept(new ClassRemapper(writer, new SimpleRemapper(Opcodes.ASM9, method, "split")), 0);
    return writer.toByteArray();
  }

  private static Run run(Jdk jdk, List<String> options, Class<?> main, Object... arguments) {
    return Run.of(
        jdk.tool("java"),
        Jdk.SHORT_RUN,
        options,
        List.of("-cp", System.getProperty("java.class.path"), main.getName()),
        List.of(arguments));
  }
}
