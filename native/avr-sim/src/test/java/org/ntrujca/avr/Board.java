package org.ntrujca.avr;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;

/**
 * A whole program on {@code harness/serial.c}. It runs from one packet that it sends to the next.
 */
final class Board implements AutoCloseable {
  private static final HexFormat HEX = HexFormat.of();

  private final Process simulator;
  private Reply state;

  Board(String mcu, Path program, byte[] eeprom) throws IOException {
    String serial = Toolchain.TARGET.resolve("serial").toString();
    simulator =
        new ProcessBuilder(serial, mcu, program.toString(), HEX.formatHex(eeprom))
            .redirectErrorStream(true)
            .start();
    state = await();
  }

  /** Writes the two files that {@code make example} wants. */
  static void writeKeys(Path folder, byte[] serverKey, byte[] deviceKey) throws IOException {
    String array = "#include <avr/pgmspace.h>\nconst uint8_t %s[] PROGMEM = {%s};\n";
    HexFormat list = HexFormat.ofDelimiter(",").withPrefix("0x");
    Files.writeString(
        folder.resolve("server_key.c"), array.formatted("server_key", list.formatHex(serverKey)));
    Files.writeString(
        folder.resolve("device_key.c"), array.formatted("device_key", list.formatHex(deviceKey)));
  }

  /** The last packet that the program sent. */
  byte[] packet() {
    return state.bytes("sent");
  }

  boolean isRelayClosed() {
    return (state.number("portb") & 1) == 1;
  }

  boolean hasHalted() {
    return state.number("halted") == 1;
  }

  /** The bytes between the static data and the deepest that the stack has been. */
  int headroom() {
    return state.number("headroom");
  }

  void send(byte[] packet) throws IOException {
    answer(HEX.formatHex(packet));
  }

  void reset() throws IOException {
    answer("reset");
  }

  @Override
  public void close() {
    simulator.destroyForcibly();
  }

  private void answer(String line) throws IOException {
    simulator.outputWriter(US_ASCII).append(line).append('\n').flush();
    state = await();
  }

  private Reply await() throws IOException {
    String line = simulator.inputReader(US_ASCII).readLine();
    assertThat(line).startsWith("sent=");
    return Reply.parse(line);
  }
}
