package org.ntrujca.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.support.Prerequisite;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;
import org.ntrujca.support.Vector;
import org.ntrujca.support.Vectors;

/** {@code --to c}, whose files go to the AVR compiler just as they are written. */
class CArrayTest {
  private static final Path FIRMWARE = Project.path("native/avr-sim");

  @TempDir Path folder;
  private Cli cli;

  @BeforeEach
  void makeAKey() {
    cli = new Cli(folder);
    cli.run("keygen --set ees743ep1 --out @key.pem").bytes();
    cli.run("pubkey --in @key.pem --out @pub.pem").bytes();
  }

  @ParameterizedTest
  @CsvSource({
    "ees443ep1, pk, c,   ntru_public_key",
    "ees443ep1, sk, c++, ntru_private_key",
    "ees587ep1, pk, c++, ntru_public_key",
    "ees587ep1, sk, c,   ntru_private_key",
    "ees743ep1, pk, c,   ntru_public_key",
    "ees743ep1, sk, c,   ntru_private_key"
  })
  void compilesToTheReferenceLibrarysBytesInFlash(
      String set, String half, String language, String name) throws IOException {
    Vector vector = Vectors.of("eess1", set).get(0);
    cli.run("convert --set " + set + " --to c --out @key.c", vector.bytes(half)).bytes();

    compile("-x" + language).output();

    Path object = cli.path("key.o");
    Run.of("avr-objcopy", "-Obinary", "-j.progmem.data", object, cli.path("flash")).output();
    assertThat(cli.read("flash")).isEqualTo(vector.bytes(half));
    assertThat(Run.of("avr-nm", "--extern-only", object).output()).contains(" " + name + "\n");
  }

  @Test
  void doesNotCompileIntoTheFirmwareOfAnotherSet() {
    cli.run("convert --in @pub.pem --to c --out @key.c").bytes();

    assertThat(compile("-DNTRU_SET=443").err()).contains("is a key for NTRU_SET=743");
  }

  @Test
  void theManualsCommandsBuildTheFirmwaresExample() throws IOException {
    requireCompiler();
    Prerequisite.program("make", "make");
    String manual = Files.readString(Project.path("docs/avr.md"));
    Files.createDirectory(cli.path("keys"));

    manual
        .lines()
        .filter(line -> line.startsWith("ntru "))
        .map(line -> line.substring("ntru ".length()).replaceAll("(--in|--out) ", "$1 @"))
        .forEach(command -> cli.run(command).bytes());
    Run.of("make", "-C", FIRMWARE, "example", "OUT=" + folder, "KEYS=" + cli.path("keys")).output();

    assertThat(cli.path("example.hex")).isNotEmptyFile();
  }

  @Test
  void pubkeyWritesTheSameFileFromThePrivateKey() {
    assertThat(cli.run("pubkey --in @key.pem --to c").text())
        .contains("ntru_public_key[1027] PROGMEM")
        .isEqualTo(cli.run("convert --in @pub.pem --to c").text());
  }

  @Test
  void onlyAPublicKeyMayGoToATerminal() {
    cli.outputIsTerminal = true;

    assertThat(cli.run("convert --in @pub.pem --to c").text()).contains("PROGMEM");
    assertThat(cli.run("convert --in @key.pem --to c --force").usageError())
        .contains("terminal", "--out");
  }

  @Test
  void onlyItsOwnerCanReadAPrivateKey() throws IOException {
    cli.run("convert --in @key.pem --to c --out @key.c").bytes();

    assertThat(cli.mode("key.c")).isEqualTo("rw-------");
  }

  @Test
  void aPassphraseIsDroppedOnlyOnRequest() {
    cli.environment.put("WORD", "correct horse");
    cli.run("convert --in @key.pem --new-passphrase-env WORD --out @locked.pem").bytes();
    String unlock = "convert --in @locked.pem --passphrase-env WORD --to c";

    assertThat(cli.run(unlock + " --out @key.c").usageError()).contains("--no-passphrase");
    assertThat(cli.files()).doesNotContain("key.c");
    assertThat(cli.run(unlock + " --no-passphrase").text())
        .isEqualTo(cli.run("convert --in @key.pem --to c").text());
    assertThat(cli.run("convert --in @key.pem --to c --new-passphrase-env WORD").usageError())
        .contains("new passphrase");
  }

  @Test
  void aPublicKeyDoesNotReplaceAPrivateOne() throws IOException {
    String secret = cli.run("convert --in @key.pem --to c").text();
    cli.write("key.c", "// Device 17\n" + secret);
    cli.run("convert --in @pub.pem --to c --out @pub.c").bytes();

    assertThat(cli.run("convert --in @pub.pem --to c --out @key.c --force").error())
        .contains("holds a private key");
    cli.run("convert --in @pub.pem --to c --out @pub.c --force").bytes();
  }

  @Test
  void doesNotReplaceTheKeyFileWhichNothingCouldRestore() throws IOException {
    byte[] before = cli.read("key.pem");

    assertThat(cli.run("convert --in @key.pem --to c --out @key.pem --force").status()).isNotZero();
    assertThat(cli.read("key.pem")).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ees401ep1", "ees439ep1", "sntrup761"})
  void namesTheFirmwaresSetsForAKeyOfAnother(String set) {
    byte[] key = cli.run("keygen --set " + set).despiteWarnings();

    assertThat(cli.run("convert --to c --out @key.c", key).error())
        .contains(set, "ees443ep1, ees587ep1, ees743ep1");
    assertThat(cli.files()).doesNotContain("key.c");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"--to c --name 1st", "--to c --name my-key", "--to c --name=", "--name key"})
  void refusesANameThatItCannotUse(String options) {
    assertThat(cli.run("convert --in @pub.pem " + options).usageError()).contains("--name");
  }

  private Run compile(String option) {
    requireCompiler();
    return Run.of(
        "avr-gcc",
        "-mmcu=atmega1281",
        "-Wall",
        "-Wextra",
        "-Werror",
        option,
        "-c",
        cli.path("key.c"),
        "-o",
        cli.path("key.o"));
  }

  private static void requireCompiler() {
    Prerequisite.program("avr-gcc", "gcc-avr");
    Run probe = Run.of("avr-gcc", "-mmcu=atmega1281", "-include", "avr/io.h", "-E", "-xc", "-");
    Prerequisite.installed(probe.status() == 0, "avr-libc");
  }
}
