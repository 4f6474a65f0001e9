package org.ntrujca.avr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.support.Run;
import org.ntrujca.support.Vector;

/** Builds {@code src/test/c/round_trip.c} as an engineer might build a program of their own. */
@ExtendWith(Toolchain.class)
class ApplicationTest {
  private static final Chip CHIP = new Chip("ees743ep1", "asm");
  private static final int OK = 0;
  private static final int NO_STACK = 5;
  private static final int INTACT = 1;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"c", "c++"})
  void mayKeepOneKeyInFlashAndOneInSram(String language) throws IOException {
    List<String> options = List.of("-x" + language, "-DKEY_IN_SRAM", "-DBALLAST_BYTES=500");

    link(CHIP, CHIP.file("libntru.a"), options).output();

    assertThat(outcome(CHIP)).containsExactly(OK, OK, INTACT, 'h', 'i');
    assertThat(Run.of("avr-nm", program()).output()).doesNotContain("malloc");
  }

  /** Both keys and a packet in SRAM take this much, and leave too little for the stack. */
  @Test
  void isToldWhenItsDataLeavesTooLittleStack() throws IOException {
    List<String> options = List.of("-DKEY_IN_SRAM", "-DBALLAST_BYTES=1200");

    link(CHIP, CHIP.file("libntru.a"), options).output();

    assertThat(outcome(CHIP)).containsExactly(NO_STACK, NO_STACK, INTACT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"asm", "c"})
  void runsOnAChipWith64KbOfFlashAnd4KbOfSram(String variant) throws IOException {
    Chip small = new Chip("atmega644p", "ees443ep1", variant);
    Path library = folder.resolve(small.set() + "-" + variant).resolve("libntru.a");
    Run.of("make", "-C", Toolchain.MODULE, "MCU=" + small.mcu(), "OUT=" + folder, library).output();

    link(small, library, List.of("-DBALLAST_BYTES=100")).output();

    assertThat(outcome(small)).containsExactly(OK, OK, INTACT, 'h', 'i');
  }

  @Test
  void doesNotLinkWithTheLibraryOfAnotherSet() throws IOException {
    Path other = new Chip("ees443ep1", "asm").file("libntru.a");

    assertThat(link(CHIP, other, List.of("-DBALLAST_BYTES=1")).err())
        .contains("undefined reference to `ntru_ees743ep1_encrypt_PF");
  }

  @Test
  void doesNotLinkWithALibraryWhoseReturnAddressesAreShorter() throws IOException {
    Chip large = new Chip("atmega2560", CHIP.set(), CHIP.variant());

    Run run = link(large, CHIP.file("libntru.a"), List.of("-DBALLAST_BYTES=1"));

    assertThat(run.status()).isNotZero();
    assertThat(run.err()).contains("incompatible");
  }

  private Run link(Chip chip, Path library, List<String> options) throws IOException {
    Vector vector = chip.validVectors().get(0);
    Board.writeKeys(folder, vector.bytes("pk"), vector.bytes("sk"));
    return Run.of(
        List.of("avr-gcc", "-mmcu=" + chip.mcu(), "-Os", "-Wall", "-Wextra", "-Werror"),
        List.of("-DF_CPU=16000000", "-DNTRU_SET=" + chip.degree(), options),
        List.of("-I", Toolchain.HEADER.getParent(), "-I", Toolchain.MODULE.resolve("example")),
        List.of("-I", folder, Toolchain.MODULE.resolve("src/test/c/round_trip.c")),
        List.of("-xnone", library, "-Wl,--gc-sections", "-o", program()));
  }

  private Path program() {
    return folder.resolve("program.elf");
  }

  private byte[] outcome(Chip chip) throws IOException {
    try (Board board = new Board(chip.mcu(), program(), new byte[1])) {
      return board.packet();
    }
  }
}
