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
import org.ntrujca.support.Run;

/** What the shipped library leaves on the stack does not depend on any array's contents. */
class ResidueTest {
  private static final int RING_SIZE_STEP = 97;

  /** Takes the place of one entry point, and forgets to wipe its copy of the key. */
  private static final String CARELESS =
      """
      #include <jni.h>
      void Java_org_ntrujca_avx2_Avx2KeyStream_chaCha20(JNIEnv *env, jclass type, jarray key) {
        (void)type;
        jbyte copy[1024];
        (*env)->GetByteArrayRegion(env, key, 0, 32, copy);
      }
      """;

  @TempDir Path folder;

  @Test
  void noCallLeavesASecretOnTheStackOrGoesTooDeep() throws IOException {
    List<Workload> workloads = new ArrayList<>(Workload.ofParameterSets());
    workloads.addAll(Workload.ofRingSizes(RING_SIZE_STEP));
    workloads.addAll(Workload.deepest());
    assertThat(callsWithResidue(workloads, List.of())).isEmpty();
  }

  @Test
  void aCarelessControlIsCaught() throws IOException {
    Path careless = Files.writeString(folder.resolve("careless.c"), CARELESS);
    assertThat(callsWithResidue(Workload.ofParameterSets().subList(0, 1), List.of(careless)))
        .contains("Java_org_ntrujca_avx2_Avx2KeyStream_chaCha20");
  }

  private List<String> callsWithResidue(List<Workload> workloads, List<Path> replacements)
      throws IOException {
    Harness harness = new Harness(folder, "-Wl,--wrap=enter,--wrap=leave,-z,now");
    List<Path> parts = new ArrayList<>(harness.compile(replacements));
    parts.addAll(harness.compile(List.of(Harness.MODULE.resolve("src/test/c/residue.c"))));
    parts.add(Machine.LIBRARY);
    Run run = harness.run(workloads, harness.build("exercise", parts));
    assertThat(run.output()).isNotEmpty();
    return run.err().lines().distinct().toList();
  }
}
