package org.ntrujca.avr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;

@ExtendWith(Toolchain.class)
class HarnessTest {
  private static final Chip CHIP = new Chip("ees443ep1", "asm");

  @ParameterizedTest
  @CsvSource({
    "sign,            starts with encrypt",
    "encrypt key=0,   hexadecimal",
    "encrypt key=zz,  hexadecimal",
    "encrypt salt=00, 32 bytes",
    "encrypt room=x,  expected a number",
    "decrypt flash=0, the program takes the flash",
    "decrypt text=00, unknown argument"
  })
  void explainsABadRequest(String request, String explanation) {
    Run run = CHIP.simulate(CHIP.file("bench.elf"), List.of(request));

    assertThat(run.status()).isNotZero();
    assertThat(run.err()).contains(explanation);
  }

  @Test
  void reportsNoFiguresForABuildThatMissesAKnownAnswer(@TempDir Path vectors) throws IOException {
    String sound = Files.readString(Project.path("kat/vectors/eess1/ees443ep1.rsp"));
    String salt = CHIP.validVectors().get(0).text("salt");
    Files.writeString(vectors.resolve("ees443ep1.rsp"), sound.replace(salt, "00".repeat(32)));

    Run run = Run.of(Toolchain.TARGET.resolve("report"), Toolchain.TARGET, vectors);

    assertThat(run.status()).isNotZero();
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("encrypts record 0 wrongly");
  }

  @Test
  void withoutACompilerTheBuildGoesOnAndNamesThePackages() {
    Path script = Toolchain.MODULE.resolve("build-if-possible.sh");

    assertThat(Run.of("env", "AVR_CC=no-such-compiler", "sh", script).output())
        .contains("gcc-avr", "avr-libc", "libsimavr-dev");
  }
}
