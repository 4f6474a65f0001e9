package org.ntrujca.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.testkit.Prerequisite;

/** An output appears whole, with the right mode, and in nothing's place. */
class OutputTest extends InFolder {
  @ParameterizedTest
  @ValueSource(
      strings = {"keygen", "pubkey -k @key.pem", "convert -i @key.pem", "encrypt -k @pub.pem"})
  void onlyForceReplacesAFile(String command) throws IOException {
    cli.write("out", "precious");

    assertThat(cli.run(command + " -o @out").error()).isEqualTo("out exists; --force replaces it");
    assertThat(cli.path("out")).hasContent("precious");

    cli.run(command + " -o @out --force").bytes();
    assertThat(cli.read("out")).hasSizeGreaterThan(1000);
    assertThat(cli.files()).containsExactlyInAnyOrder("key.pem", "pub.pem", "out");
  }

  @Test
  void aFailureUnderForceKeepsTheOldFile() throws IOException {
    cli.write("out", "precious");

    cli.run("decrypt -k @key.pem -o @out --force", Samples.bytes(2000)).error();

    assertThat(cli.path("out")).hasContent("precious");
  }

  @Test
  void aFileThatAppearsDuringTheWorkIsKept() {
    InputStream racing =
        new ByteArrayInputStream(new byte[0]) {
          @Override
          public synchronized int read(byte[] bytes, int offset, int length) {
            assertThat(cli.path("out")).doesNotExist();
            try {
              cli.write("out", "precious");
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
            return -1;
          }
        };

    assertThat(cli.run("encrypt -k @pub.pem -o @out", racing).error()).contains("out exists");
    assertThat(cli.path("out")).hasContent("precious");
  }

  @Test
  void forceCanReplaceTheInputItself() throws IOException {
    cli.write("file", "in place");

    cli.run("encrypt -k @pub.pem -i @file -o @file -f").bytes();
    assertThat(cli.read("file")).startsWith('N', 'T', 'R', 'S');
    cli.run("decrypt -k @key.pem -i @file -o @file -f").bytes();
    assertThat(cli.path("file")).hasContent("in place");
  }

  @ParameterizedTest
  @ValueSource(strings = {"pubkey", "encrypt", "decrypt", "convert --to raw"})
  void notEvenForceReplacesTheKeyInUse(String command) {
    assertThat(cli.run(command + " --key @key.pem -o @./key.pem -f").error())
        .contains("is the key file");
    assertThat(cli.path("key.pem")).hasContent(Samples.PRIVATE);
  }

  @Test
  void secretsAreForTheirOwnerAlone() throws IOException {
    cli.write("replaced", "readable");
    cli.run("keygen -o @new").bytes();
    cli.run("keygen -o @replaced -f").bytes();
    cli.run("convert -i @key.pem --to raw -o @raw").bytes();
    cli.run("decrypt -k @key.pem -o @plain", cli.run("encrypt -k @pub.pem").bytes()).bytes();
    cli.run("pubkey -k @key.pem -o @public").bytes();

    for (String secret : new String[] {"new", "replaced", "raw", "plain"}) {
      assertThat(cli.mode(secret)).as(secret).isEqualTo("rw-------");
    }
    assertThat(cli.mode("public")).isEqualTo(cli.mode("pub.pem"));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aSymbolicLinkCountsAsAFileAndSurvivesForce() throws IOException {
    Files.createSymbolicLink(cli.path("link"), cli.path("target"));
    assertThat(cli.run("pubkey -k @key.pem -o @link").error()).contains("exists");

    cli.write("target", "old");
    cli.run("pubkey -k @key.pem -o @link -f").bytes();

    assertThat(cli.path("link")).isSymbolicLink();
    assertThat(cli.path("target")).hasContent(Samples.PUBLIC);
  }

  @Test
  void aDeviceIsWrittenToAndItsErrorsAreReported() {
    Prerequisite.machine(Files.exists(Path.of("/dev/full")), "/dev/full");

    assertThat(cli.run("encrypt -k @pub.pem -o /dev/null").bytes()).isEmpty();
    assertThat(cli.run("encrypt -k @pub.pem -o /dev/full").error())
        .startsWith("cannot write /dev/full: ");
  }

  @Test
  void anUnusablePathIsNamed() throws IOException {
    Files.createDirectory(cli.path("folder"));

    assertThat(cli.run("keygen -o @folder -f").error())
        .isEqualTo("cannot write folder: Is a directory");
    assertThat(cli.run("keygen -o @absent/key").error()).endsWith("No such file or directory");
    assertThat(cli.run("encrypt -k @pub.pem -i @folder").error()).startsWith("cannot read folder");
    assertThat(cli.run("pubkey -k @absent").error())
        .isEqualTo("cannot read absent: No such file or directory");
  }

  @Test
  void aTerminalIsSparedBinaryOutput() {
    cli.outputIsTerminal = true;

    assertThat(cli.run("encrypt -k @pub.pem").usageError()).contains("binary");
    assertThat(cli.run("pubkey -k @key.pem --to der").usageError()).contains("binary");
    assertThat(cli.run("pubkey -k @key.pem").text()).isEqualTo(Samples.PUBLIC);
    assertThat(cli.run("encrypt -k @pub.pem --force").bytes()).isNotEmpty();
  }
}
