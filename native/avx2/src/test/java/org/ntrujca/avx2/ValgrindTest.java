package org.ntrujca.avx2;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ntrujca.support.Machine;
import org.ntrujca.support.Prerequisite;
import org.ntrujca.support.Run;

/**
 * Runs the very file that goes into the jar under Memcheck, with the contents of every array marked
 * undefined. Memcheck then reports any branch or address that depends on them. {@link
 * MachineCodeTest} covers what it cannot see.
 */
class ValgrindTest {
  private static final int REPORTED = 99;
  private static final String EXIT_IF_REPORTED = "--error-exitcode=" + REPORTED;

  /** Odd, so that the sizes end at every place in a vector. */
  private static final int RING_SIZE_STEP = 23;

  @TempDir static Path folder;
  private static Path valgrind;
  private static Path controls;
  private static Run natively;
  private static Run watched;

  /** Not before all, where a missing tool would hide the tests instead of skipping each. */
  @BeforeEach
  void exerciseTheLibraryOnce() throws IOException {
    if (watched != null) {
      return;
    }
    Harness harness = new Harness(folder);
    valgrind = Prerequisite.program("valgrind", "valgrind");
    controls = harness.build("controls", List.of());
    Path exercise = harness.build("exercise", List.of(Machine.LIBRARY));
    List<Workload> workloads = new ArrayList<>(Workload.ofParameterSets());
    workloads.addAll(Workload.ofRingSizes(RING_SIZE_STEP));
    natively = harness.run(workloads, exercise);
    watched = harness.run(workloads, valgrind, "--quiet", EXIT_IF_REPORTED, exercise);
  }

  @Test
  void noBranchOrAddressDependsOnASecret() {
    assertThat(watched.err()).isEmpty();
    assertThat(watched.status()).isZero();
  }

  @Test
  void everyEntryPointIsExercised() {
    Path nm = Prerequisite.program("nm", "binutils");
    String exports = Run.of(nm, "--dynamic", "--defined-only", "-P", Machine.LIBRARY).output();
    assertThat(firstWords(natively.output()))
        .as("the functions that src/test/c/exercise.c calls")
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(firstWords(exports));
  }

  /** Valgrind's CPU lacks the SHA extensions, so this also compares the two ways to hash. */
  @Test
  void valgrindComputesWhatTheCpuDoes() {
    assertThat(watched.out()).isEqualTo(natively.output());
  }

  @ParameterizedTest
  @CsvSource({
    "branch, Conditional jump or move depends on uninitialised value",
    "loop-bound, Conditional jump or move depends on uninitialised value",
    "address, Use of uninitialised value of size 8"
  })
  void aLeakyControlIsCaught(String fault, String report) {
    Run run = Run.of(valgrind, "--quiet", EXIT_IF_REPORTED, controls, fault);
    assertThat(run.err()).contains(report);
    assertThat(run.status()).isEqualTo(REPORTED);
  }

  private static List<String> firstWords(String text) {
    return text.lines().map(line -> line.substring(0, line.indexOf(' '))).toList();
  }
}
