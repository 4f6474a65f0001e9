package org.ntrujca.avx2;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.support.Machine;
import org.ntrujca.support.Prerequisite;
import org.ntrujca.support.Run;

/** The library in the finished jar, as the dynamic linker sees it. */
class SharedObjectIT {
  private Path library;

  @BeforeEach
  void extract(@TempDir Path folder) throws IOException {
    Machine.requireLibrary();
    try (FileSystem jar = FileSystems.newFileSystem(Launch.JAR)) {
      library = Files.copy(jar.getPath(Machine.LIBRARY_ENTRY), folder.resolve("library.so"));
    }
  }

  @Test
  void needsNoOtherLibrary() {
    assertThat(inspect("readelf", "--dynamic")).contains("(SYMTAB)").doesNotContain("(NEEDED)");
    assertThat(inspect("nm", "--dynamic", "--undefined-only")).isEmpty();
  }

  /** Otherwise AVX2 code could run before the CPU is checked. */
  @Test
  void runsNothingWhenLoaded() {
    assertThat(inspect("readelf", "--dynamic", "--relocs"))
        .doesNotContain("(INIT", "(PREINIT", "IRELATIV");
  }

  @Test
  void exportsTheNativeMethodsAndNothingElse() throws IOException {
    assertThat(inspect("nm", "--dynamic").lines().map(line -> line.replaceFirst(".* ", "")))
        .containsExactlyInAnyOrderElementsOf(
            NativeMethods.all().keySet().stream()
                .map(name -> "Java_org_ntrujca_avx2_" + name.replace('.', '_'))
                .toList());
  }

  @Test
  void leavesTheStackNotExecutable() {
    assertThat(inspect("readelf", "--segments", "--wide")).containsPattern("GNU_STACK.* RW +0x");
  }

  private String inspect(String tool, String... options) {
    return Run.of(Prerequisite.program(tool, "binutils"), List.of(options), library).output();
  }
}
