package org.ntrujca.avr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.ntrujca.Ntru;
import org.ntrujca.support.Run;
import org.ntrujca.support.Seeded;

/** Runs {@code example/} as {@code make example} builds it, with the provider as its server. */
@ExtendWith(Toolchain.class)
class ExampleTest {
  private static final String SET = "ees743ep1";
  private static final short QUARTER_OF_THE_SENSORS_RANGE = 1023 / 4;
  private static final int SEED_BYTES = 32;

  private final SecureRandom random = Seeded.random(743);
  private final byte[] seed = Seeded.bytes(random, SEED_BYTES);
  private final List<Short> values = new ArrayList<>();

  @TempDir Path keys;
  private PrivateKey serverKey;
  private PublicKey deviceKey;

  @BeforeEach
  void makeKeys() throws GeneralSecurityException, IOException {
    Chip chip = new Chip(SET, "asm");
    KeyPair server = Ntru.generateKeyPair(chip.parameters(), random);
    KeyPair device = Ntru.generateKeyPair(chip.parameters(), random);
    serverKey = server.getPrivate();
    deviceKey = device.getPublic();
    Board.writeKeys(keys, new Server(server).publicKey(), new Server(device).privateKey());
  }

  /** Their keys are no secret, so nobody should find them and flash them. */
  @AfterEach
  void deleteTheImages() throws IOException {
    for (String mcu : Chip.MCUS) {
      Files.deleteIfExists(folder(mcu).resolve("example.elf"));
      Files.deleteIfExists(folder(mcu).resolve("example.hex"));
    }
  }

  @ParameterizedTest
  @FieldSource("org.ntrujca.avr.Chip#MCUS")
  void sendsReadingsAndObeysCommandsWithStackToSpare(String mcu) throws Exception {
    try (Board board = new Board(mcu, build(mcu), seed)) {
      board.send(answer(board.packet(), true));
      assertThat(values).containsExactly(QUARTER_OF_THE_SENSORS_RANGE);
      assertThat(board.isRelayClosed()).isTrue();

      board.send(answer(board.packet(), false));
      assertThat(board.isRelayClosed()).isFalse();

      assertThat(board.hasHalted()).isFalse();
      assertThat(board.headroom()).isGreaterThan(1800);
    }
  }

  @Test
  void ignoresWhatIsReplayedChangedCutShortOrTooLongAndThenObeysAgain() throws Exception {
    try (Board board = new Board(Chip.DEFAULT_MCU, build(Chip.DEFAULT_MCU), seed)) {
      byte[] close = answer(board.packet(), true);
      board.send(close);
      board.send(answer(board.packet(), false));

      board.send(close);
      board.send(Packed.addToCoefficient(answer(board.packet(), true), 0, 1));
      board.send(Arrays.copyOf(answer(board.packet(), true), close.length - 1));
      board.send(Arrays.copyOf(answer(board.packet(), true), close.length + 10));
      board.send(new byte[0]);
      assertThat(board.isRelayClosed()).isFalse();

      board.send(answer(board.packet(), true));
      assertThat(board.isRelayClosed()).isTrue();
    }
  }

  @Test
  void neverRepeatsItsRandomBytesAfterAReset() throws Exception {
    List<String> readings = new ArrayList<>();
    try (Board board = new Board(Chip.DEFAULT_MCU, build(Chip.DEFAULT_MCU), seed)) {
      for (int run = 0; run < 3; run++) {
        readings.add(HexFormat.of().formatHex(Ntru.decrypt(serverKey, board.packet())));
        board.send(new byte[1]);
        readings.add(HexFormat.of().formatHex(Ntru.decrypt(serverKey, board.packet())));
        board.reset();
      }
    }
    assertThat(readings).doesNotHaveDuplicates();
  }

  @Test
  void sendsNothingWithoutASeed() throws IOException {
    Path program = build(Chip.DEFAULT_MCU);
    byte[] erased = new byte[SEED_BYTES];
    Arrays.fill(erased, (byte) 0xff);

    for (byte[] eeprom : List.of(erased, new byte[SEED_BYTES])) {
      try (Board board = new Board(Chip.DEFAULT_MCU, program, eeprom)) {
        assertThat(board.hasHalted()).isTrue();
        assertThat(board.packet()).isEmpty();
      }
    }
  }

  @Test
  void onlyItsOwnerCanReadTheImageThatHoldsTheKey() throws IOException {
    Path program = build(Chip.DEFAULT_MCU);

    for (Path image : List.of(program, program.resolveSibling("example.hex"))) {
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(image)))
          .endsWith("------");
    }
  }

  @Test
  void withoutAKeyMakeSaysHowToWriteOneAndLeavesNoOldImage() throws IOException {
    Path program = build(Chip.DEFAULT_MCU);
    Files.delete(keys.resolve("device_key.c"));

    assertThat(make(Chip.DEFAULT_MCU).err()).contains("device_key.c", "ntru convert --to c");
    assertThat(program.resolveSibling("example.hex")).doesNotExist();
  }

  /** The server's side of the exchange, as the manual shows it. */
  private byte[] answer(byte[] packet, boolean closeRelay) throws GeneralSecurityException {
    byte[] reading = Ntru.decrypt(serverKey, packet);
    values.add(ByteBuffer.wrap(reading).getShort(16));

    byte[] command = Arrays.copyOf(reading, 17); // It begins with the reading's challenge.
    command[16] = (byte) (closeRelay ? 1 : 0);
    return Ntru.encrypt(deviceKey, command);
  }

  private Path build(String mcu) {
    make(mcu).output();
    return folder(mcu).resolve("example.elf");
  }

  private static Path folder(String mcu) {
    return new Chip(mcu, SET, "asm").folder();
  }

  private Run make(String mcu) {
    Path out = Toolchain.MODULE.relativize(folder(mcu));
    return Run.of(
        "make", "-C", Toolchain.MODULE, "example", "MCU=" + mcu, "OUT=" + out, "KEYS=" + keys);
  }
}
