package org.ntrujca.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Prerequisite;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;
import picocli.CommandLine;

/** The archive, unpacked to a folder whose name has a space, which {@code $NTRU} names. */
class ArchiveIT extends InFolder {
  private static final Path TARGET = Shell.JAR.getParent();
  private static final String NAME = "ntru-" + Project.version();

  @BeforeEach
  void unpack() throws IOException {
    Path unzip = Prerequisite.program("unzip", "unzip");
    Run.of(unzip, "-q", TARGET.resolve(NAME + ".zip"), "-d", cli.path("my tools")).output();
  }

  @ParameterizedTest
  @EnumSource
  void theLauncherWorksThroughLinksFromAnyFolder(Jdk jdk) throws IOException {
    String script =
        """
        mkdir -p links deep/er; echo hello > 'a * b'
        ln -s "$NTRU/bin" linked-bin; ln -s ../linked-bin/ntru links/first; ln -s first links/ntru
        links/ntru encrypt -k pub.pem -i 'a * b' -o sealed
        cd deep/er; CDPATH=/ ../../links/ntru decrypt -k ../../key.pem < ../../sealed
        """;

    assertThat(run(jdk.tool("java").getParent().getParent(), script))
        .isEqualTo(new Run(0, "hello\n", ""));
  }

  @Test
  void theBuildFolderHasAWorkingLauncherToo() throws IOException {
    assertThat(run("'" + TARGET + "/bin/ntru' pubkey -k key.pem").output())
        .isEqualTo(Samples.PUBLIC);
  }

  /** These options make the JVM log, print and warn. */
  @ParameterizedTest
  @EnumSource
  void whatTheJvmSaysStaysOutOfTheData(Jdk jdk) throws IOException {
    String script =
        """
        export JAVA_TOOL_OPTIONS='-Xlog:gc -XX:+PrintCommandLineFlags'
        NTRU_JAVA_OPTIONS='-XX:+UseSerialGC -Xmx64m -Xmn128m' "$NTRU/bin/ntru" pubkey -k key.pem
        """;

    Run run = run(jdk.tool("java").getParent().getParent(), script);

    assertThat(run.output()).isEqualTo(Samples.PUBLIC);
    assertThat(run.err()).contains("[warning]", "-XX:MaxHeapSize");
  }

  @Test
  void theStatusIsPassedOnAndAMissingJavaIsNamed() throws IOException {
    assertThat(run("\"$NTRU/bin/ntru\"").status()).isEqualTo(2);
    assertThat(run(folder, "\"$NTRU/bin/ntru\" sets").err())
        .hasLineCount(1)
        .contains("bin/java was not found");
  }

  @Test
  void theManualPageHasEveryOptionAndNoFault() throws IOException {
    Prerequisite.program("groff", "groff-base");

    Run run = run("groff -man -ww -Tascii -P-cbou \"$NTRU/share/man/man1/ntru.1\"");

    assertThat(run.err()).isEmpty();
    for (CommandLine command : Main.parser().getSubcommands().values()) {
      assertThat(run.output())
          .contains("ntru " + command.getCommandName())
          .contains(command.getCommandSpec().optionsMap().keySet());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ntru decr, decrypt",
    "ntru decrypt --aad-f, --aad-file",
    "ntru decrypt --key pub., pub.pem",
    "ntru keygen --set sntrup7, sntrup761"
  })
  void bothShellsComplete(String typed, String word) throws IOException {
    String bash =
        """
        set +eu; source "$NTRU/share/bash-completion/completions/ntru"
        COMP_LINE='%s'; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _complete_ntru 2> /dev/null; echo "${COMPREPLY[@]}"
        """;
    assertThat(run(bash.formatted(typed)).output()).isEqualTo(word + "\n");

    Prerequisite.program("zsh", "zsh");
    cli.write(
        "session",
        """
        zmodload zsh/zpty; zpty shell zsh -fi
        zpty -w shell 'fpath=("$NTRU/share/zsh/site-functions" $fpath); autoload compinit'
        zpty -w shell 'compinit -uD; ntru() { print -r -- $@[-1] > completed; exit }'
        zpty -w shell $'%s\\t'
        zpty -r shell > /dev/null; cat completed
        """
            .formatted(typed));
    assertThat(run("timeout 60 zsh -f session").output()).isEqualTo(word + "\n");
  }

  private Run run(String script) throws IOException {
    return run(Jdk.currentHome(), script);
  }

  private Run run(Path javaHome, String script) throws IOException {
    ProcessBuilder shell = new Shell(folder).prepare(script);
    shell.environment().put("JAVA_HOME", javaHome.toString());
    shell.environment().put("NTRU", cli.path("my tools").resolve(NAME).toString());
    return Run.of(shell);
  }
}
