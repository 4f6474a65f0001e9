package org.ntrujca.avx2;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.ntrujca.avx2.Launch.ALLOWED;
import static org.ntrujca.avx2.Launch.JAR;
import static org.ntrujca.avx2.Launch.classPath;
import static org.ntrujca.avx2.Launch.modulePath;
import static org.ntrujca.avx2.Launch.program;
import static org.ntrujca.support.Jdk.currentJava;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ntrujca.avx2.program.Application;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Machine;
import org.ntrujca.support.Prerequisite;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;
import org.ntrujca.support.Slow;

/** Where the kernel cannot run, the provider carries on in Java and says why. */
class FallbackIT {
  private static final String DENIED = "--illegal-native-access=deny";

  @TempDir Path folder;

  /** Runs the application, which must succeed in Java, and returns the reason that it prints. */
  static String reason(Object... launcher) {
    String off = "java. The native kernel is off: ";
    String printed = Run.of(List.of(launcher), program(Application.class)).output().strip();
    assertThat(printed).startsWith(off).endsWith(".").hasLineCount(1);
    return printed.substring(off.length(), printed.length() - 1);
  }

  @Test
  void withoutTheJar() {
    assertThat(reason(currentJava(), classPath()))
        .isEqualTo("the ntru-avx2 jar is not on the class path or the module path");
  }

  @ParameterizedTest
  @CsvSource({"Linux, aarch64", "FreeBSD, amd64", "Windows 11, aarch64"})
  void onAnotherPlatform(String system, String processor) {
    assertThat(
            reason(currentJava(), "-Dos.name=" + system, "-Dos.arch=" + processor, classPath(JAR)))
        .isEqualTo(
            "it needs Linux or Windows on x86-64, and this is " + system + " on " + processor);
  }

  /** The emulator kills the JVM at the first instruction that its CPU lacks. */
  @Slow
  @ParameterizedTest
  @CsvSource({"Nehalem, AVX2", "'Haswell,-pclmulqdq', PCLMULQDQ"})
  void onAnotherCpu(String cpu, String missing) {
    Machine.requireLibrary();
    Path qemu = Prerequisite.program("qemu-x86_64", "qemu-user");
    assertThat(reason(qemu, "-cpu", cpu, currentJava(), ALLOWED, classPath(JAR)))
        .isEqualTo("this CPU lacks " + missing);
  }

  /** NTRU LPRime then takes its AES from the Java kernel. */
  @Slow
  @Test
  void aCpuWithoutAesKeepsTheKernel() {
    Machine.requireLibrary();
    Path qemu = Prerequisite.program("qemu-x86_64", "qemu-user");
    Run run =
        Run.of(
            qemu,
            "-cpu",
            "Haswell,-aes",
            currentJava(),
            ALLOWED,
            classPath(JAR),
            program(Application.class));
    assertThat(run.output()).startsWith("avx2.");
  }

  @Test
  void withANoexecFolder() {
    Machine.requireLibrary();
    // The mount exists for the child alone, which also checks that the JVM left it empty.
    String script = "mount -t tmpfs -o noexec none \"$0\" && \"$@\" && test -z \"$(ls -A \"$0\")\"";
    Path unshare = Prerequisite.program("unshare", "util-linux");
    List<Object> mounted = List.of(unshare, "-rm", "sh", "-c", script, folder);
    Prerequisite.machine(Run.of(mounted, "true").status() == 0, "the right to a mount namespace");

    assertThat(
            reason(mounted, currentJava(), ALLOWED, "-Djava.io.tmpdir=" + folder, classPath(JAR)))
        .startsWith("its library cannot be loaded from " + folder + ", which may be mounted noexec")
        .endsWith("-Dorg.ntrujca.tmpdir names another folder");
  }

  @Test
  void withAMissingFolder() {
    Machine.requireLibrary();
    Path absent = folder.resolve("absent");
    assertThat(reason(currentJava(), "-Dorg.ntrujca.tmpdir=" + absent, classPath(JAR)))
        .startsWith("its library cannot be written to " + absent);
  }

  @Test
  void withNativeAccessDenied() {
    Machine.requireLibrary();
    List<Object> denying = List.of(Jdk.JDK_25.tool("java"), DENIED, "-Djava.io.tmpdir=" + folder);
    String advice = "native access is denied; allow it with --enable-native-access=";
    assertThat(reason(denying, classPath(JAR))).isEqualTo(advice + "ALL-UNNAMED");
    assertThat(reason(denying, modulePath())).isEqualTo(advice + "org.ntrujca.avx2");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void underASecurityManager() throws IOException {
    Machine.requireLibrary();
    String grant =
        """
        grant {
          permission java.util.PropertyPermission "*", "read";
          permission java.io.FilePermission "<<ALL FILES>>", "read,write,delete";
          permission java.lang.RuntimePermission "getClassLoader";
          permission java.security.SecurityPermission "*";
        };
        """;
    Path policy = Files.writeString(folder.resolve("policy"), grant);
    List<String> managed = List.of("-Djava.security.manager", "-Djava.security.policy=" + policy);
    assertThat(reason(Jdk.JDK_17.tool("java"), managed, classPath(JAR)))
        .startsWith("the security manager forbids it")
        .contains("loadLibrary");
  }

  @Test
  void withTheLibraryOfAnotherRelease() throws IOException {
    Machine.requireLibrary();
    String version = Project.version();
    String other = "0" + version.substring(1);
    Path jar = Files.copy(JAR, folder.resolve("other.jar"));
    try (FileSystem entries = FileSystems.newFileSystem(jar)) {
      Path library = entries.getPath(Machine.LIBRARY_ENTRY);
      String bytes = Files.readString(library, ISO_8859_1);
      Files.writeString(library, bytes.replace(version + "\0", other + "\0"), ISO_8859_1);
    }
    assertThat(reason(currentJava(), ALLOWED, classPath(jar)))
        .isEqualTo("ntru-avx2 has version " + other + ", but the provider has " + version);
  }

  /** JDK 25 would warn of any attempt to load the library. */
  @Test
  void theMultiplierJavaLoadsNothing() {
    List<Object> java = List.of(Jdk.JDK_25.tool("java"), "-Dorg.ntrujca.multiplier=java");
    Run run = Run.of(java, classPath(JAR), program(Application.class));
    assertThat(run.output()).contains("the multiplier java never loads it");
    assertThat(run.err()).isEmpty();
  }

  @Test
  void theMultiplierAvx2RefusesToFallBack() {
    String insisting = "-Dorg.ntrujca.multiplier=avx2";
    Run run = Run.of(currentJava(), insisting, classPath(), program(Application.class));
    assertThat(run.status()).isNotZero();
    assertThat(run.err()).contains("InvalidParameterException", "jar is not on the class path");
  }
}
