package org.ntrujca.avr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.support.Run;

/** Counts on a simulator are exact, so unlike timings they can be tested. */
@ExtendWith(Toolchain.class)
class BudgetTest {
  private static final String HEADER =
      "set,variant,operation,cycles_min,cycles_max,ram_bytes,code_bytes";
  private static final List<String> OPERATIONS =
      List.of("multiply", "bpgm", "mgf", "encrypt", "decrypt", "encrypt_PF", "decrypt_PF");

  @ParameterizedTest(name = "{0}-{1}")
  @CsvSource({
    "ees443ep1, c,   282606, 1760184, 1206720, 3495776, 3791657",
    "ees443ep1, asm, 192577,  308801,  189525,  834272, 1051871",
    "ees743ep1, c,   705719, 2556062, 1891114, 5564496, 6347688",
    "ees743ep1, asm, 542187,  492940,  293138, 1539829, 2103228"
  })
  void takesFewerCyclesThanThePaper(
      String set, String variant, long multiply, long bpgm, long mgf, long encrypt, long decrypt)
      throws IOException {
    Chip chip = new Chip(set, variant);

    assertThat(figure(chip, "multiply", "cycles_max")).isLessThan(multiply);
    assertThat(figure(chip, "bpgm", "cycles_max")).isLessThan(bpgm);
    assertThat(figure(chip, "mgf", "cycles_max")).isLessThan(mgf);
    assertThat(worse(chip, "encrypt", "cycles_max")).isLessThan(encrypt);
    assertThat(worse(chip, "decrypt", "cycles_max")).isLessThan(decrypt);
  }

  @ParameterizedTest(name = "{0}-{1}")
  @CsvSource({
    "ees443ep1, c,   3266, 4233, 8622, 9328, 10994",
    "ees443ep1, asm, 2894, 3895, 7243, 8028,  9123",
    "ees743ep1, c,   5178, 6745, 8652, 9358, 11026",
    "ees743ep1, asm, 4806, 6407, 7288, 8048,  9740"
  })
  void takesLessRamAndCodeThanThePaper(
      String set,
      String variant,
      long encryptRam,
      long decryptRam,
      long encryptCode,
      long decryptCode,
      long totalCode)
      throws IOException {
    Chip chip = new Chip(set, variant);

    assertThat(worse(chip, "encrypt", "ram_bytes")).isLessThan(encryptRam);
    assertThat(worse(chip, "decrypt", "ram_bytes")).isLessThan(decryptRam);
    assertThat(worse(chip, "encrypt", "code_bytes")).isLessThan(encryptCode);
    assertThat(worse(chip, "decrypt", "code_bytes")).isLessThan(decryptCode);
    assertThat(flashBytesOfBothOperations(chip)).isLessThan(totalCode);
  }

  /** After a gain, or a loss that is worth it, copy the new figures into the file. */
  @ParameterizedTest(name = "{0}-{1} {2}")
  @CsvFileSource(resources = "/last-figures.csv", numLinesToSkip = 1)
  void noFigureIsWorseThanOurLast(
      String set, String variant, String operation, long cycles, long ram, long code)
      throws IOException {
    Toolchain.requireTheMeasuredCompiler();
    Chip chip = new Chip(set, variant);

    assertThat(figure(chip, operation, "cycles_max")).isLessThanOrEqualTo(cycles);
    assertThat(figure(chip, operation, "ram_bytes")).isLessThanOrEqualTo(ram);
    assertThat(figure(chip, operation, "code_bytes")).isLessThanOrEqualTo(code);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("org.ntrujca.avr.Chip#all")
  void everyOperationHasOneCycleCount(Chip chip) throws IOException {
    for (String operation : OPERATIONS) {
      assertThat(figure(chip, operation, "cycles_min"))
          .isEqualTo(figure(chip, operation, "cycles_max"));
    }
  }

  @Test
  void theCsvHasItsHeaderAndARowForEachOperationOfEachBuild() throws IOException {
    List<Chip> builds = Chip.buildsFor(Chip.DEFAULT_MCU).toList();

    assertThat(csv(builds.get(0)))
        .startsWith(HEADER)
        .hasSize(1 + builds.size() * OPERATIONS.size());
  }

  /** Of the figures with the key in SRAM and in flash. */
  private static long worse(Chip chip, String operation, String column) throws IOException {
    return Math.max(figure(chip, operation, column), figure(chip, operation + "_PF", column));
  }

  /** The second line of avr-size starts with the sizes of the code and of initialised data. */
  private static long flashBytesOfBothOperations(Chip chip) {
    String sizes = Run.of("avr-size", chip.file("size-total.elf")).output().lines().toList().get(1);
    String[] columns = sizes.strip().split("\\s+", -1);
    return Long.parseLong(columns[0]) + Long.parseLong(columns[1]);
  }

  private static long figure(Chip chip, String operation, String column) throws IOException {
    String key = String.join(",", chip.set(), chip.variant(), operation, "");
    String row = csv(chip).stream().filter(line -> line.startsWith(key)).findAny().orElseThrow();
    long figure = Long.parseLong(row.split(",", -1)[List.of(HEADER.split(",")).indexOf(column)]);
    assertThat(figure).isPositive();
    return figure;
  }

  private static List<String> csv(Chip chip) throws IOException {
    return Files.readAllLines(chip.folder().resolve("cycles.csv"));
  }
}
