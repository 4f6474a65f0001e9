package org.ntrujca.mutation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExcusesTest {
  @TempDir Path folder;

  @Test
  void anEntryCoversOnlyItsOwnMutatorOnItsOwnLine() throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("p")).resolve("A.java"),
        "  x = a < b;\n  y = a + b;\n");
    Path report =
        Files.writeString(
            folder.resolve("report"),
            """
            A.java,p.A$B,org.pitest.ConditionalsBoundaryMutator,m,1,SURVIVED,none
            A.java,p.A$B,org.pitest.NegateConditionalsMutator,m,1,NO_COVERAGE,none
            A.java,p.A$B,org.pitest.MathMutator,m,2,KILLED,a test(int, int)
            """);
    Path list =
        Files.writeString(
            folder.resolve("list"),
            """
            # A reason.
            A$B.m  ConditionalsBoundary  a < b

            A$B.m  Math  a + b
            """);
    List<Mutant> survivors = Mutant.survivors(report, folder);

    assertThat(Excuses.read(list).without(survivors))
        .containsExactly(new Mutant("A$B.m", "NegateConditionals", "x = a < b;"));
    assertThat(Excuses.read(list).notNeededBy(survivors)).containsExactly("A$B.m  Math  a + b");
  }
}
