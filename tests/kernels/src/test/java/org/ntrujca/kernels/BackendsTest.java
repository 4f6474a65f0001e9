package org.ntrujca.kernels;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.support.Project;

class BackendsTest {
  @Test
  void aLibraryThatWasBuiltAndDoesNotLoadFailsTheTests(@TempDir Path folder) {
    Backends.require(Backend.AVX2);
    List<String> options =
        List.of(
            "-Dproject.root=" + Project.path(""),
            "-Dorg.ntrujca.tmpdir=" + folder.resolve("absent"));

    assertThat(Fork.of(options, NativeTest.class).err())
        .contains("AssertionError", "its library cannot be written");
  }

  static final class NativeTest {
    private NativeTest() {}

    public static void main(String[] args) {
      Backends.require(Backend.AVX2);
    }
  }
}
