package org.ntrujca.avx2;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ntrujca.support.Machine;
import org.ntrujca.support.Prerequisite;
import org.ntrujca.support.Run;

/** Reads the objects of the shipped library for the two things that Valgrind cannot watch. */
class MachineCodeTest {
  private static final Path OBJECTS = Harness.MODULE.resolve("target/objs");

  /** One of the two arguments, the stack or a constant, at a fixed offset. */
  private static final String FIXED_ADDRESS = "\\(%r(di|si|sp|ip)\\)";

  private Path objdump;

  @BeforeEach
  void findTools() {
    objdump = Prerequisite.program("objdump", "binutils");
    Machine.requireLibrary();
  }

  /** With no jump, and no general register but in fixed addresses, the data can steer nothing. */
  @ParameterizedTest
  @CsvSource({"sha1.o, sha1_by_extensions", "sha256_extensions.o, sha256_by_extensions"})
  void theShaExtensionsRunInOneStraightLineOfVectorInstructions(String object, String function) {
    List<String> code = instructions(object, "--disassemble=" + function);
    assertThat(code).anyMatch(instruction -> instruction.startsWith("sha"));
    assertThat(code)
        .allSatisfy(
            instruction ->
                assertThat(instruction.replaceAll(FIXED_ADDRESS, ""))
                    .matches("(sha|v|ret|endbr).*")
                    .doesNotContain("(")
                    .doesNotContainPattern("%[^xy]"));
  }

  /** The time of a division depends on its operands. {@code prime} divides to get its constants. */
  @Test
  void onlyThePrimeFolderDivides() throws IOException {
    Stream<Path> dividing = Harness.kernelSources().stream().filter(this::divides);
    assertThat(dividing.map(Path::getParent).distinct())
        .containsExactly(Harness.KERNEL_SOURCES.resolve("prime"));
  }

  private boolean divides(Path source) {
    return instructions(Harness.objectName(source), "--disassemble").stream()
        .anyMatch(instruction -> instruction.matches("[ivf]?(div|sqrt).*"));
  }

  private List<String> instructions(String object, String selection) {
    return Run.of(objdump, selection, "--no-show-raw-insn", OBJECTS.resolve(object))
        .output()
        .lines()
        .filter(line -> line.contains(":\t"))
        .map(line -> line.substring(line.indexOf('\t') + 1))
        .toList();
  }
}
