package org.ntrujca.avr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;
import org.ntrujca.support.Slow;

/** Works in a copy of the folder that has nothing of the project around it. */
@Slow
@ExtendWith(Toolchain.class)
class StandaloneTest {
  private static final String LIBRARY = "target/ees443ep1-asm/libntru.a";

  private Path copy;

  @BeforeEach
  void copyTheFolder(@TempDir Path parent) throws IOException {
    copy = Files.createDirectory(parent.resolve("my firmware"));
    try (Stream<Path> entries = Files.list(Toolchain.MODULE)) {
      List<Path> sources = entries.filter(entry -> !entry.equals(Toolchain.TARGET)).toList();
      Run.of("cp", "-R", sources, copy).output();
    }
  }

  @Test
  void plainMakeNeedsNoSimulatorAndACheckAddsTheKnownAnswers() {
    make("CC=no-such-compiler").output();

    assertThat(Chip.buildsFor(Chip.DEFAULT_MCU))
        .map(chip -> copy.resolve(Toolchain.MODULE.relativize(chip.file("libntru.a"))))
        .allMatch(Files::exists);
    assertThat(make("CC=no-such-compiler", "check").err()).contains("libsimavr-dev");
    assertThat(make().output()).contains("The known answers pass");
  }

  @Test
  void aChangeOfSettingsRebuildsTheLibraryAndNothingElseDoes() throws IOException {
    make(LIBRARY).output();
    FileTime built = Files.getLastModifiedTime(copy.resolve(LIBRARY));
    make("SET=ees743ep1").output();
    make(LIBRARY).output();
    assertThat(Files.getLastModifiedTime(copy.resolve(LIBRARY))).isEqualTo(built);
    assertThat(copy.resolve("target/ees743ep1-asm/libntru.a")).exists();

    make(LIBRARY, "MCU=atmega2560").output();
    assertThat(disassembly("-f")).contains("avr:6").doesNotContain("avr:51");
    assertThat(copy.resolve("target/ees743ep1-asm")).doesNotExist();

    make(LIBRARY).output();
    assertThat(disassembly("-f")).contains("avr:51").doesNotContain("avr:6");

    String usual = disassembly("-d");
    make(LIBRARY, "DEFINES=-DNTRU_INTERRUPT_STACK_BYTES=256").output();
    assertThat(disassembly("-d")).isNotEqualTo(usual);
  }

  @ParameterizedTest
  @CsvSource({
    "SET=401,          SET must be one of 443 587 743",
    "MCU=atmega328p,   too little SRAM",
    "MCU=atxmega128a1, for the ATmega family"
  })
  void explainsASettingThatCannotWork(String setting, String explanation) {
    assertThat(make(setting).err()).contains(explanation);
  }

  @Test
  void carriesTheProjectsLicence() {
    assertThat(copy.resolve("LICENSE")).hasSameBinaryContentAs(Project.path("LICENSE"));
  }

  @ParameterizedTest
  @FieldSource("org.ntrujca.avr.Chip#SETS")
  void carriesKnownAnswersOfTheProject(String set) throws IOException {
    assertThat(Files.readAllLines(copy.resolve("vectors/" + set + ".rsp")))
        .filteredOn(line -> !line.startsWith("#"))
        .contains("result = valid", "result = invalid")
        .isSubsetOf(Files.readAllLines(Project.path("kat/vectors/eess1/" + set + ".rsp")));
  }

  private Run make(String... arguments) {
    return Run.of("make", "-j2", "-C", copy, List.of(arguments));
  }

  private String disassembly(String option) {
    return Run.of("avr-objdump", option, copy.resolve(LIBRARY)).output();
  }
}
