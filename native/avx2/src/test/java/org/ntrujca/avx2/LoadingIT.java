package org.ntrujca.avx2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ntrujca.avx2.Launch.ALLOWED;
import static org.ntrujca.avx2.Launch.JAR;
import static org.ntrujca.avx2.Launch.classPath;
import static org.ntrujca.avx2.Launch.modulePath;
import static org.ntrujca.avx2.Launch.program;
import static org.ntrujca.support.Jdk.currentJava;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.avx2.program.Application;
import org.ntrujca.avx2.program.Hosts;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Machine;
import org.ntrujca.support.Prerequisite;
import org.ntrujca.support.Run;
import org.ntrujca.support.Slow;

/** Where the machine can run the kernel, the finished jar turns it on and leaves no trace. */
class LoadingIT {
  private static final String ON =
      "avx2. The native kernel is on: this CPU has AVX2, and the library of ntru-avx2 is loaded.\n";

  @TempDir Path temporary;

  @BeforeEach
  void requireKernel() {
    Machine.requireKernel();
  }

  @AfterEach
  void noFileIsLeft() {
    assertThat(temporary).isEmptyDirectory();
  }

  @ParameterizedTest
  @EnumSource
  void loadsFromTheClassPath(Jdk jdk) {
    assertThat(printed(jdk.tool("java"), ALLOWED, classPath(JAR), program(Application.class)))
        .isEqualTo(ON);
  }

  @ParameterizedTest
  @EnumSource
  void loadsFromTheModulePath(Jdk jdk) {
    String allowed = "--enable-native-access=org.ntrujca.avx2";
    assertThat(printed(jdk.tool("java"), allowed, modulePath(), program(Application.class)))
        .isEqualTo(ON);
  }

  @Test
  void jdk25LoadsItWithAWarningIfAccessIsNeitherGrantedNorDenied() {
    assertThat(printed(Jdk.JDK_25.tool("java"), classPath(JAR), program(Application.class)))
        .startsWith(ON)
        .contains("WARNING", ALLOWED);
  }

  @Test
  void twoClassLoadersEachLoadIt() {
    assertThat(printedBy(Hosts.TwoClassLoaders.class)).isEqualTo(ON + ON);
  }

  @ParameterizedTest
  @ValueSource(
      classes = {
        Hosts.Interrupted.class,
        Hosts.Halting.class,
        Hosts.OutOfStack.class,
        Hosts.FirstAttemptOverflows.class
      })
  void worksInAnAwkwardHost(Class<?> host) {
    assertThat(printedBy(host)).isEqualTo(ON);
  }

  @Test
  void aPropertyNamesAnotherFolder() {
    List<String> folders =
        List.of(
            "-Djava.io.tmpdir=" + temporary.resolve("absent"), "-Dorg.ntrujca.tmpdir=" + temporary);
    Run run = Run.of(currentJava(), ALLOWED, folders, classPath(JAR), program(Application.class));
    assertThat(run.output()).isEqualTo(ON);
  }

  @Test
  void checkedJniHasNoComplaintAboutAnySet() {
    List<String> sets =
        NtruParameterSpec.values().stream().map(NtruParameterSpec::getName).toList();
    List<Object> checked = List.of("-Xcheck:jni", "-Dorg.ntrujca.multiplier=avx2", ALLOWED);
    assertThat(printed(currentJava(), checked, classPath(JAR), Application.class.getName(), sets))
        .isEqualTo(ON);
  }

  /** Haswell, the first CPU with AVX2, has nothing newer: no SHA extensions, for one. */
  @Slow
  @Test
  void runsOnHaswell() {
    Run run =
        Run.of(
            List.of(Prerequisite.program("qemu-x86_64", "qemu-user"), "-cpu", "Haswell"),
            List.of(currentJava(), ALLOWED, classPath(JAR), program(Application.class)),
            "ees401ep2");
    assertThat(run.output()).isEqualTo(ON);
  }

  private String printedBy(Class<?> host) {
    return printed(currentJava(), ALLOWED, classPath(JAR), program(host));
  }

  /** Standard output, then standard error. */
  private String printed(Path java, Object... arguments) {
    Run run = Run.of(java, "-Djava.io.tmpdir=" + temporary, List.of(arguments));
    return run.output() + run.err();
  }
}
