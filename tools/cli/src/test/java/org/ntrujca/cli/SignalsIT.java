package org.ntrujca.cli;

import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Seeded;

/** Signals that reach the jar while it waits for more input. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SignalsIT extends InFolder {
  /** A pipe holds far less than this, so most has been processed when the write returns. */
  private static final byte[] MESSAGE = Seeded.bytes(1 << 20);

  /**
   * Ctrl-C ends the input as it signals. A stopped process meets both at once when it goes on, and
   * would have the last chunk out before its handler had started.
   */
  @ParameterizedTest
  @ValueSource(strings = {"INT", "TERM", "HUP"})
  void anInterruptedEncryptionWritesNoLastChunk(String signal) throws Exception {
    Process process = feed(shell("ntru encrypt -k pub.pem > out"), MESSAGE);

    signal(process, "STOP");
    signal(process, signal);
    process.getOutputStream().close();
    new Shell(folder).run("kill -CONT " + process.pid()); // It may be dead already.

    assertThat(process.waitFor()).isGreaterThan(128);
    assertThat(cli.run("decrypt -k @key.pem -i @out").error()).contains("cut short");
  }

  @ParameterizedTest
  @CsvSource({"decrypt, KILL", "decrypt, TERM", "encrypt, INT"})
  void aKilledRunLeavesNoFileAtAll(String command, String signal) throws Exception {
    byte[] stream = cli.run("encrypt -k @pub.pem", MESSAGE).bytes();
    Process process = feed(shell("ntru " + command + " -k key.pem -o out"), stream);

    signal(process, signal);
    process.getOutputStream().close();

    assertThat(process.waitFor()).isGreaterThan(128);
    assertThat(cli.files()).containsExactlyInAnyOrder("key.pem", "pub.pem");
  }

  @ParameterizedTest
  @EnumSource
  void aThreadDumpStaysOutOfTheCiphertext(Jdk jdk) throws Exception {
    ProcessBuilder encrypt = shell("ntru encrypt -k pub.pem > out");
    encrypt.environment().put("JAVA", jdk.tool("java").toString());
    Process process = feed(encrypt, MESSAGE);

    signal(process, "QUIT");
    Thread.sleep(500); // Nothing shows when a dump that goes nowhere is done.
    process.getOutputStream().close();

    assertThat(process.waitFor()).isZero();
    assertThat(cli.run("decrypt -k @key.pem -i @out").bytes()).isEqualTo(MESSAGE);
  }

  @Test
  void underTheLauncherQuitStopsEncryptionToo() throws Exception {
    String launcher = Shell.JAR.resolveSibling("bin/ntru").toString();
    ProcessBuilder encrypt = shell("'" + launcher + "' encrypt -k pub.pem > out");
    Process process = feed(encrypt, MESSAGE);

    signal(process, "QUIT");

    assertThat(process.waitFor()).isGreaterThan(128);
    assertThat(cli.run("decrypt -k @key.pem -i @out -o @copy").error()).contains("cut short");
  }

  @Test
  void thePartOfARunThatIsAliveIsLeftAlone() throws IOException {
    String name = "ntru-0123456789abcdef.part";
    cli.write(name, "being written");

    try (FileChannel part = FileChannel.open(cli.path(name), WRITE)) {
      part.lock();
      new Shell(folder).run("ntru keygen -o new.pem").output();
    }

    assertThat(cli.path(name)).exists();
  }

  /** A build that runs in the background ignores some signals, and its children inherit that. */
  private ProcessBuilder shell(String command) throws IOException {
    return new Shell(folder).prepare("exec env --default-signal " + command);
  }

  private static Process feed(ProcessBuilder command, byte[] input) throws IOException {
    Process process = command.start();
    process.getOutputStream().write(input);
    process.getOutputStream().flush();
    return process;
  }

  private void signal(Process process, String name) throws IOException {
    new Shell(folder).run("kill -" + name + " " + process.pid()).output();
  }
}
