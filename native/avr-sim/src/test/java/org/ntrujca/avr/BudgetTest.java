package org.ntrujca.avr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ntrujca.testkit.Run;

/** Counts on a simulator are exact, so unlike timings they can be tested. */
@ExtendWith(Toolchain.class)
class BudgetTest {
  private static final String HEADER =
      "set,variant,operation,cycles_min,cycles_max,ram_bytes,code_bytes";
  private static final List<String> OPERATIONS =
      List.of("multiply", "bpgm", "mgf", "encrypt", "decrypt");
  private static final int SRAM_BYTES = 8192;

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "ees443ep1, 192577,  834272, 1051871, 3895, 9123",
    "ees743ep1, 542187, 1539829, 2103228, 6407, 9740"
  })
  void assemblyStaysAFifthUnderThePublishedFigures(
      String set, long multiply, long encrypt, long decrypt, long ram, long code)
      throws IOException {
    Chip chip = new Chip(set, "asm");

    assertAFifthUnder(multiply, figure(chip, "multiply", "cycles_max"));
    assertAFifthUnder(encrypt, figure(chip, "encrypt", "cycles_max"));
    assertAFifthUnder(decrypt, figure(chip, "decrypt", "cycles_max"));
    assertAFifthUnder(ram, peakRam(chip));
    assertAFifthUnder(code, flashBytesOfBothOperations(chip));
  }

  @OnEveryChip
  void fitsInSramWithTheCallersKeyAndBuffers(Chip chip) throws IOException {
    int buffers =
        chip.validVectors().get(0).bytes("sk").length
            + chip.parameters().ciphertextLength()
            + chip.parameters().maxMessageLength()
            + Chip.SALT_BYTES;

    assertThat(peakRam(chip) + buffers).isLessThan(SRAM_BYTES);
  }

  @OnEveryChip
  void everyOperationHasOneCycleCount(Chip chip) throws IOException {
    for (String operation : OPERATIONS) {
      assertThat(figure(chip, operation, "cycles_min"))
          .isPositive()
          .isEqualTo(figure(chip, operation, "cycles_max"));
    }
  }

  @Test
  void theCsvHasItsHeaderAndARowForEachOperationOfEachBuild() throws IOException {
    assertThat(csv()).startsWith(HEADER).hasSize(1 + (int) Chip.all().count() * OPERATIONS.size());
  }

  private static void assertAFifthUnder(long published, long ours) {
    assertThat(ours).isPositive().isLessThanOrEqualTo(published * 4 / 5);
  }

  private static long peakRam(Chip chip) throws IOException {
    return Math.max(figure(chip, "encrypt", "ram_bytes"), figure(chip, "decrypt", "ram_bytes"));
  }

  /** The second line of avr-size starts with the sizes of the code and of initialised data. */
  private static long flashBytesOfBothOperations(Chip chip) {
    String sizes = Run.of("avr-size", chip.file("size-total.elf")).output().lines().toList().get(1);
    String[] columns = sizes.strip().split("\\s+", -1);
    return Long.parseLong(columns[0]) + Long.parseLong(columns[1]);
  }

  private static long figure(Chip chip, String operation, String column) throws IOException {
    String key = String.join(",", chip.set(), chip.variant(), operation, "");
    String row = csv().stream().filter(line -> line.startsWith(key)).findAny().orElseThrow();
    return Long.parseLong(row.split(",", -1)[List.of(HEADER.split(",")).indexOf(column)]);
  }

  private static List<String> csv() throws IOException {
    return Files.readAllLines(Toolchain.TARGET.resolve("cycles.csv"));
  }
}
