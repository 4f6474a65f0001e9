package org.ntrujca.jmh.security;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.jmh.turns.Publisher;
import org.ntrujca.support.Project;
import picocli.CommandLine;

class SecurityReportTest {
  private static final Pattern NAME = Pattern.compile("`(.+?)`");

  @ParameterizedTest
  @ValueSource(strings = {"sntrup4591761", "p761-q4591-t143"})
  void aFigureThatIsNotReproducedStandsBesideThePapers(String set) {
    assertThat(report(set))
        .contains(
            "| Core-SVP, primal | 153 | 139 |",
            "| Hybrid | 236 |",
            "| Hybrid, as published | 248 |")
        .contains("is not a break");
  }

  @Test
  void theDualAttackIsGivenWhereItsFormulaHolds() {
    assertThat(report("ntru743-flat")).contains("| Core-SVP, dual | 175 | 159 | 124 |");
    assertThat(report("ees1499ep1")).doesNotContain("dual");
  }

  @Test
  void aSetOutsideTheModelGetsNoFalseFigure() {
    assertThat(report("N101-q65537-t30")).contains("| at most 14 |");
    assertThat(report("p761-q3-t143")).contains("no block size works");
  }

  @Test
  void aSearchThatFindsNothingSaysSo() {
    assertThat(report("--search", "101-103")).contains("No set in this range");
  }

  @ParameterizedTest
  @CsvSource({
    "ees999, Unknown set",
    "N509-q2048-t300, from 1 to N terms",
    "N509-q2048-t100-g300, g must have",
    "N509-q2048-d509, is no secret",
    "N20-q2048-t5, N must be from 50",
    "p760-q4591-t143, p must be a prime",
    "p761-q4592-t143, q must be an odd prime",
    "p761-q4591-t400, t must be from 1",
    "--search=many, takes a range",
    "--search=762-768, No prime lies",
    "--search=7, takes p from 101",
    "--, Give either"
  })
  void aMistakeGetsOneLine(String argument, String explanation) {
    StringWriter errors = new StringWriter();
    CommandLine command =
        Publisher.commandLine(new SecurityReport()).setErr(new PrintWriter(errors));
    assertThat(command.execute(argument)).isEqualTo(CommandLine.ExitCode.USAGE);
    assertThat(errors.toString()).contains(explanation).hasLineCount(1);
  }

  static List<String> rowsOfTheManualsTable() throws IOException {
    return Files.readAllLines(Project.path("docs/choosing-a-set.md")).stream()
        .dropWhile(line -> !line.startsWith("| `"))
        .takeWhile(line -> line.startsWith("|"))
        .toList();
  }

  /** A row of several sets gives their least and greatest figures. */
  @ParameterizedTest
  @MethodSource("rowsOfTheManualsTable")
  void theManualGivesEachSetsCoreSvpFigure(String row) {
    String[] cells = row.split("\\|", -1);
    IntSummaryStatistics bits =
        ParameterSets.all().stream()
            .filter(
                set ->
                    NAME.matcher(cells[1])
                        .results()
                        .anyMatch(name -> set.name().matches(name.group(1).replace("*", ".*"))))
            .map(KeyModel::of)
            .distinct()
            .mapToInt(
                keys -> (int) keys.coreSvp(Sieve.CLASSICAL).orElseThrow().bits(Sieve.CLASSICAL))
            .summaryStatistics();
    assertThat(cells[5].strip())
        .isEqualTo(bits.getMin() + (bits.getMax() > bits.getMin() ? " to " + bits.getMax() : ""));
  }

  private static String report(String... arguments) {
    return CommandLine.populateCommand(new SecurityReport(), arguments)
        .report()
        .replaceAll(" +", " ");
  }
}
