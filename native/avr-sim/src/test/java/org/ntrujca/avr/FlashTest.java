package org.ntrujca.avr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.avr.Reply.Status;
import org.ntrujca.support.Run;
import org.ntrujca.support.Vector;

class FlashTest {
  private static final int BANK_BYTES = 0x10000;

  @TempDir Path folder;

  @OnEachMcu
  void aKeyMayLieAnywhereAndTakesTheSameTime(Chip chip) {
    Vector vector = chip.validVectors().get(1);

    assertEverywhere(chip, Request.encrypt(vector), vector.bytes("pk").length, vector.bytes("ct"));
    assertEverywhere(chip, Request.decrypt(vector), vector.bytes("sk").length, vector.bytes("msg"));
  }

  @OnEachMcu
  void aKeyThatRunsPastTheEndOfFlashIsRefused(Chip chip) {
    Vector vector = chip.validVectors().get(1);
    List<Request> requests =
        List.of(
            Request.encrypt(vector)
                .with("flash", chip.flashBytes() - vector.bytes("pk").length + 1),
            Request.decrypt(vector)
                .with("flash", chip.flashBytes() - vector.bytes("sk").length + 1),
            Request.encrypt(vector).with("flash", 0x800200), // What an array in SRAM would give.
            Request.decrypt(vector).with("flash", 0xffffffffL));

    assertThat(chip.run(requests)).extracting(Reply::status).containsOnly(Status.BAD_KEY);
  }

  /** A hash resumes at the ninth round constant, so 64 KB ends both before and after that one. */
  @OnEveryChip
  void theApplicationsOwnDataMayPushTheConstantsAcrossAndBeyond64Kb(Chip chip) throws IOException {
    int unpushed = addressOfConstants(chip.file("bench.elf"));
    for (int address : new int[] {BANK_BYTES - 10, BANK_BYTES - 100, chip.flashBytes() - 20_000}) {
      Path data =
          Files.writeString(
              folder.resolve("data.S"),
              ".section .progmem.data, \"a\"\n.global data\ndata: .skip %d\n"
                  .formatted(address - unpushed));

      Path bench = linkBench(chip, List.of(data, "-Wl,-u,data"));

      assertThat(addressOfConstants(bench)).isEqualTo(address);
      assertKnownAnswers(chip, bench);
    }
  }

  @OnEachMcu
  void theWholeProgramMayLieAtTheTopOfFlashAsABootLoaderDoes(Chip chip) {
    String start = Integer.toHexString(chip.flashBytes() - 0x4000);

    assertKnownAnswers(chip, linkBench(chip, List.of("-Wl,--section-start=.text=0x" + start)));
  }

  /** Low, at the very end, and with each part of the key across or beyond the last 64 KB mark. */
  private static void assertEverywhere(Chip chip, Request request, int keyLength, byte[] expected) {
    int mark = chip.flashBytes() - BANK_BYTES;
    List<Reply> replies =
        chip.run(
            LongStream.of(
                    0x8001,
                    BANK_BYTES - 2,
                    mark - keyLength,
                    mark - keyLength + 20,
                    mark - 12,
                    mark,
                    chip.flashBytes() - keyLength)
                .mapToObj(address -> request.with("flash", address))
                .toList());

    assertThat(replies).map(Reply::result).containsOnly(expected);
    assertThat(replies).map(Reply::cycles).containsOnly(replies.get(0).cycles());
  }

  private static void assertKnownAnswers(Chip chip, Path bench) {
    Vector vector = chip.validVectors().get(1);

    assertThat(chip.run(bench, List.of(Request.encrypt(vector), Request.decrypt(vector))))
        .map(Reply::result)
        .containsExactly(vector.bytes("ct"), vector.bytes("msg"));
  }

  private Path linkBench(Chip chip, List<Object> arguments) {
    Path bench = folder.resolve("bench.elf");
    List<Path> parts =
        List.of(
            chip.file("bench/main.c.o"), chip.file("bench/calibrate.S.o"), chip.file("libntru.a"));
    Run.of("avr-gcc", "-mmcu=" + chip.mcu(), "-Wl,--gc-sections", arguments, parts, "-o", bench)
        .output();
    return bench;
  }

  private static int addressOfConstants(Path program) {
    return Run.of("avr-nm", program)
        .output()
        .lines()
        .filter(line -> line.endsWith(" ntru_sha256_k"))
        .mapToInt(line -> Integer.parseInt(line.substring(0, line.indexOf(' ')), 16))
        .findAny()
        .orElseThrow();
  }
}
