package org.ntrujca.avx2;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.support.Machine;
import org.ntrujca.support.Prerequisite;
import org.ntrujca.support.Run;

/**
 * {@link ResidueTest} for the Windows library, under Wine, with the registers that Windows makes a
 * callee save. {@code .ci/platforms} runs it.
 */
class WindowsResidueCheck {
  /** Takes the place of one entry point, and leaves nothing but the key's start in a register. */
  private static final String CARELESS =
      """
      #include <jni.h>
      void Java_org_ntrujca_avx2_Avx2KeyStream_chaCha20(JNIEnv *env, jclass type, jarray key) {
        (void)type;
        static jbyte copy[16];
        (*env)->GetByteArrayRegion(env, key, 0, 16, copy);
        __asm__ volatile("vmovdqu %0, %%xmm15" : : "m"(copy));
      }
      """;

  @TempDir Path folder;

  @Test
  void noCallLeavesASecretOnTheStackOrInARegister() throws IOException {
    List<Workload> workloads = new ArrayList<>(Workload.ofParameterSets());
    workloads.addAll(Workload.deepest());
    assertThat(callsWithResidue(workloads, List.of())).isEmpty();
  }

  @Test
  void aSecretInARegisterIsCaught() throws IOException {
    Path careless = Files.writeString(folder.resolve("careless.c"), CARELESS);
    assertThat(callsWithResidue(Workload.ofParameterSets().subList(0, 1), List.of(careless)))
        .contains("Java_org_ntrujca_avx2_Avx2KeyStream_chaCha20");
  }

  private List<String> callsWithResidue(List<Workload> workloads, List<Path> replacements)
      throws IOException {
    Machine.requireWindowsLibrary();
    Path wine = Prerequisite.program("wine", "wine");
    Harness harness =
        new Harness(
            Prerequisite.program("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64-win32"),
            folder,
            "-fno-stack-clash-protection",
            "-Wa,-muse-unaligned-vector-move",
            "-idirafter/usr/include", // For Valgrind's header.
            "-Wl,--wrap=enter,--wrap=leave,--disable-dynamicbase");
    List<Path> parts = new ArrayList<>(harness.compile(replacements));
    parts.addAll(harness.compile(List.of(Harness.MODULE.resolve("src/test/c/residue.c"))));
    parts.add(
        Files.copy(Machine.WINDOWS_LIBRARY, folder.resolve(Machine.WINDOWS_LIBRARY.getFileName())));
    String program = harness.build("exercise", parts) + ".exe";

    Run first = harness.run(workloads, wine, program);
    Run second = harness.run(workloads, wine, program);
    assertThat(second.output()).isNotEmpty().isNotEqualTo(first.output());
    return second.err().lines().distinct().toList();
  }
}
