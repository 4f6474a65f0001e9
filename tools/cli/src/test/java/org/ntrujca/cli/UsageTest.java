package org.ntrujca.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.support.Project;

class UsageTest extends InFolder {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                             | name a command
          sign                                           | sign
          keygen --bits 743                              | --bits
          keygen --set ees1ep1                           | ntru sets --all lists them
          keygen --out                                   | --out
          encrypt                                        | --key
          encrypt -k @pub.pem file                       | ntru encrypt --help
          encrypt -k -                                   | standard input cannot serve twice
          encrypt -k @pub.pem --raw --aad a              | cannot have associated data
          encrypt -k @pub.pem --aad a --aad-file a       | exclude each other
          keygen --passphrase-file a --passphrase-env a  | exclude each other
          convert --to hex                               | hex
          convert --public @pub.pem                      | needs --set
          convert --to raw --ask-passphrase              | excludes
          help sign                                      | ntru help lists them
          inspect a --in b                               | one file
          """)
  void aBadCommandLineGivesOneLineAndStatus2(String line, String cause) {
    Cli.Result result = cli.run(line);

    assertThat(result.usageError()).contains(cause);
    assertThat(result.out()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"keygen", "pubkey", "encrypt", "decrypt", "inspect", "convert", "sets", "info"})
  void everyCommandHasHelp(String command) {
    assertThat(cli.run("--help").text()).contains("  " + command + " ");
    assertThat(cli.run(command + " --help").text()).startsWith("Usage: ntru " + command);
    assertThat(cli.run("help " + command).text()).isEqualTo(cli.run(command + " --help").text());
  }

  @Test
  void helpAloneListsTheCommands() {
    assertThat(cli.run("help").text()).isEqualTo(cli.run("--help").text());
  }

  @Test
  void theVersionIsTheProjects() {
    assertThat(cli.run("--version").text()).isEqualToIgnoringNewLines("ntru " + Project.version());
  }

  @Test
  void anErrorStaysOneHarmlessLineWhateverItQuotes() {
    assertThat(cli.run("keygen --set a\nb\033[2J").usageError()).contains("a?b?[2J");
  }
}
