package org.ntrujca.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.ntrujca.support.Prerequisite;

/** The jar on a real pseudo-terminal, which util-linux's {@code script} provides. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TerminalIT extends InFolder {
  private static final String CONTROL_C = "\003";

  private final StringBuilder screen = new StringBuilder();
  private Process terminal;

  @AfterEach
  void hangUp() {
    if (terminal != null) {
      terminal.destroyForcibly();
    }
  }

  @Test
  void aPassphraseIsTypedUnseenWhileTheDataIsPiped() throws Exception {
    start("ntru keygen -p -o new.pem; echo hello | ntru encrypt -k new.pem > hello.ntru");
    answer("New passphrase: ", "größer als\n");
    answer("The same again: ", "größer als\n");
    answer("Passphrase for new.pem: ", "größer als\n");

    assertThat(finish()).doesNotContain("als");
    cli.environment.put("P", "größer als");
    assertThat(cli.run("decrypt -k @new.pem -i @hello.ntru --passphrase-env P").text())
        .isEqualTo("hello\n");
  }

  @Test
  void anInterruptedPromptRestoresTheEchoAndLeavesNoFile() throws Exception {
    start("trap 'stty -a; exit 0' INT; ntru keygen -p -o new.pem");
    answer("New passphrase: ", CONTROL_C);

    assertThat(finish()).contains(" echo ");
    assertThat(cli.files()).containsExactlyInAnyOrder("key.pem", "pub.pem");
  }

  @Test
  void longWorkShowsProgress() throws Exception {
    start("trap 'exit 0' INT; ntru encrypt -k pub.pem -i /dev/zero -o /dev/null");
    answer(" MiB/s", CONTROL_C);

    assertThat(finish()).containsPattern("^[^\n]* [0-9]+/\\? MiB .* [0-9.?]+ MiB/s *\r");
  }

  @Test
  void shortWorkShowsNothing() throws Exception {
    start("ntru encrypt -k pub.pem -i /dev/null -o out");

    assertThat(finish()).isEmpty();
  }

  @Test
  void ciphertextIsKeptOffTheScreen() throws Exception {
    start("ntru encrypt -k pub.pem -i pub.pem; echo status $?");

    assertThat(finish()).contains("the output is binary", "status 2");
  }

  @Test
  void aClearPrivateKeyIsKeptOffTheScreenUnderAnyName() throws Exception {
    start("ntru keygen; ntru convert -i key.pem -f -o /dev/tty; ntru keygen -o /dev/stderr; true");

    assertThat(finish().lines())
        .hasSize(3)
        .allMatch(line -> line.matches("ntru: .* is a terminal.*--out"));
  }

  private void start(String commands) throws IOException {
    Prerequisite.program("script", "bsdutils");
    // A build that runs in the background ignores SIGINT, and its children inherit that.
    ProcessBuilder builder =
        new Shell(folder)
            .prepare(
                "SHELL=$BASH exec env --default-signal=INT script -qec \"$COMMANDS\" /dev/null");
    builder.environment().put("COMMANDS", commands);
    terminal = builder.redirectErrorStream(true).start();
  }

  private void answer(String prompt, String keys) throws IOException {
    int from = screen.length();
    while (screen.indexOf(prompt, from) < 0) {
      int next = terminal.getInputStream().read();
      assertThat(next).as("'%s' after: %s", prompt, screen).isNotNegative();
      screen.append((char) next);
    }
    terminal.getOutputStream().write(keys.getBytes(UTF_8));
    terminal.getOutputStream().flush();
  }

  private String finish() throws IOException, InterruptedException {
    screen.append(new String(terminal.getInputStream().readAllBytes(), UTF_8));
    assertThat(terminal.waitFor()).as(screen.toString()).isZero();
    return screen.toString();
  }
}
