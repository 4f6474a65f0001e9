package org.ntrujca.avx2;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ntrujca.support.Prerequisite;
import org.ntrujca.support.Run;
import org.ntrujca.support.Slow;

/** Compiles the library again with AddressSanitizer and UBSan, and runs it on every ring size. */
@Slow
class SanitizerTest {
  /** Optimising less hides no access from the sanitizers, and compiles several times faster. */
  private static final String[] OPTIONS = {
    "-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"
  };

  /** The library has no heap, and the leak checker fails in containers that forbid ptrace. */
  private static final String ENVIRONMENT = "ASAN_OPTIONS=detect_leaks=0";

  @TempDir static Path folder;
  private static Harness harness;
  private static Path exercise;
  private static Path controls;

  /** Not before all, where a missing tool would hide the tests instead of skipping each. */
  @BeforeEach
  void compileOnce() throws IOException {
    if (controls != null) {
      return;
    }
    harness = new Harness(folder, OPTIONS);
    Path runtime = Path.of(Run.of("gcc", "-print-file-name=libasan.so").output().strip());
    Prerequisite.installed(runtime.isAbsolute(), "libasan8");

    // The sanitizers' own memcpy and memset take the place of the library's.
    List<Path> sources =
        Harness.kernelSources().stream().filter(file -> !file.endsWith("freestanding.c")).toList();
    exercise = harness.build("exercise", harness.compile(sources));
    controls = harness.build("controls", List.of());
  }

  @Test
  void everyParameterSetRunsCleanly() throws IOException {
    assertClean(Workload.ofParameterSets());
  }

  @Test
  void everyRingSizeRunsCleanly() throws IOException {
    assertClean(Workload.ofRingSizes(1));
  }

  @ParameterizedTest
  @CsvSource({
    "overrun, AddressSanitizer: dynamic-stack-buffer-overflow",
    "underrun, AddressSanitizer: dynamic-stack-buffer-overflow",
    "overflow, runtime error: signed integer overflow"
  })
  void aFaultyControlIsCaught(String fault, String report) {
    Run run = Run.of("env", ENVIRONMENT, controls, fault);
    assertThat(run.err()).contains(report);
    assertThat(run.status()).isNotZero();
  }

  private static void assertClean(List<Workload> workloads) throws IOException {
    Run run = harness.run(workloads, "env", ENVIRONMENT, exercise);
    assertThat(run.err()).isEmpty();
    assertThat(run.output()).isNotEmpty();
  }
}
