package org.ntrujca.avr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.SecureRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPublicKeySpec;
import org.ntrujca.testkit.Prerequisite;
import org.ntrujca.testkit.Project;
import org.ntrujca.testkit.Run;

/** Holds {@code docs/avr.md} to the truth. */
@ExtendWith(Toolchain.class)
class ManualTest {
  private static final Chip CHIP = new Chip("ees443ep1", "asm");
  private static final byte[] READING = "21.5 C".getBytes(UTF_8);

  /** What the C example leaves to the application. */
  private static final String BOARD =
      """
      const uint8_t server_key[NTRU_PUBLIC_KEY_BYTES], device_key[NTRU_PRIVATE_KEY_BYTES];
      void random_bytes(uint8_t *bytes, size_t length) {}
      void transmit(const uint8_t *bytes, size_t length) {}
      void obey(const uint8_t *command, size_t length) {}
      int main(void) { return send_reading(0, 0) + receive_command(0, 0); }
      """;

  @Test
  void theTablesAreThoseOfTheReport() throws IOException {
    String version = Run.of("avr-gcc", "-dumpversion").output().strip();
    Prerequisite.machine(version.equals("5.4.0"), "avr-gcc 5.4.0, which the tables are for");

    assertThat(Files.readAllLines(Toolchain.TARGET.resolve("report.md")))
        .filteredOn(line -> line.startsWith("|"))
        .isNotEmpty()
        .isSubsetOf(manual().lines().toList());
  }

  @Test
  void theCExampleLinksWithTheLibraryOfItsSetOnly(@TempDir Path folder) throws IOException {
    Path source = Files.writeString(folder.resolve("main.c"), example("c") + BOARD);

    assertThat(link(source, 443).err()).isEmpty();
    assertThat(link(source, 743).err()).contains("undefined reference to `ntru_ees743ep1_encrypt");
  }

  @Test
  void theJavaExampleReadsWhatTheChipSends() throws GeneralSecurityException, IOException {
    KeyPair server = Ntru.generateKeyPair(NtruParameterSpec.EES443EP1);
    KeyFactory factory = KeyFactory.getInstance("NTRUSVES", new NtruProvider());
    byte[] serverKey = factory.getKeySpec(server.getPublic(), NtruPublicKeySpec.class).getEncoded();

    byte[] reading = Ntru.decrypt(server.getPrivate(), receiveFromDevice(serverKey));

    assertThat(reading).isEqualTo(READING);
    Path thisFile = Toolchain.MODULE.resolve("src/test/java/org/ntrujca/avr/ManualTest.java");
    assertThat(Files.readString(thisFile)).containsIgnoringWhitespaces(example("java"));
  }

  private static byte[] receiveFromDevice(byte[] serverKey) {
    return CHIP.encrypt(serverKey, READING, new SecureRandom());
  }

  private static Run link(Path source, int set) {
    return Run.of(
        "avr-gcc",
        "-mmcu=atmega1281",
        "-Os",
        "-Wall",
        "-DNTRU_SET=" + set,
        "-I" + Toolchain.MODULE.resolve("firmware/include"),
        source,
        CHIP.file("libntru.a"),
        "-Wl,--gc-sections",
        "-o",
        source.resolveSibling("main.elf"));
  }

  private static String example(String language) throws IOException {
    String opening = "```" + language + "\n";
    String rest = manual().substring(manual().indexOf(opening) + opening.length());
    return rest.substring(0, rest.indexOf("```"));
  }

  private static String manual() throws IOException {
    return Files.readString(Project.path("docs/avr.md"));
  }
}
