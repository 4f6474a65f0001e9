package org.ntrujca.jmh.paper;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.GraphicsEnvironment;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ntrujca.jmh.kernel.Problem;
import org.ntrujca.jmh.turns.Estimate;
import org.ntrujca.jmh.turns.Experiment;
import org.ntrujca.jmh.turns.Experiment.Comparison;
import org.ntrujca.jmh.turns.Figure;
import org.ntrujca.jmh.turns.Publisher;
import org.ntrujca.jmh.turns.Results;
import org.ntrujca.jmh.turns.Results.Cell;
import org.ntrujca.jmh.turns.Results.Effort;
import org.ntrujca.support.Prerequisite;
import org.openjdk.jmh.runner.options.TimeValue;
import picocli.CommandLine;

class MultiplierReportTest {
  @TempDir private Path folder;

  @Test
  void aRowHasTheTimeItsRatioAVerdictThePapersRatioAndTheAdditions() throws Exception {
    assertThat(table(report("--set", "ees787ep1,ees743ep1")))
        .contains("| draft-ees787ep1 | bailey | 5.00 ± 0.20 | 1 | | | 140.0 |")
        .contains("| | pattern | 5.00 ± 0.20 | 0.800 ± 0.040 | faster | 0.63 | 86.3 |")
        .contains("| | literal | 5.00 ± 0.20 | 0.800 ± 0.040 | faster | | 86.3 |")
        .contains("| | java | 5.00 ± 0.20 | 0.800 ± 0.040 | faster | | |");
  }

  @Test
  void withoutBaileysMethodTheFirstIsTheBaselineAndThePaperHasNoRatio() throws Exception {
    assertThat(table(report("--set", "ees787ep1", "--multiplier", "lee,pattern")))
        .contains("| Over lee |")
        .doesNotContain("0.63", "hybrid", "literal");
  }

  @ParameterizedTest
  @CsvSource({
    "0.80, 0.19, faster",
    "1.03, 0.02, slower",
    "1.01, 0.03, level",
    "0.96, 0.05, inconclusive",
    "0.80, 0.21, inconclusive",
    "0.80, NaN, inconclusive"
  })
  void aVerdictNeedsTheWholeInterval(double ratio, double error, String verdict) {
    Estimate estimate = new Estimate(ratio, error);
    assertThat(new Row(Problem.named("ees787ep1"), "lee", "bailey", estimate, estimate).verdict())
        .isEqualTo(verdict);
  }

  @Test
  void theCsvAndTheChartHaveTheChosenSetsAndMethods() throws Exception {
    Path csv = folder.resolve("rows.csv");
    String own = "org.ntrujca.jmh.TwoAtATime";
    Path chart =
        export(
            report(
                "--set",
                "N509-q2048-d100",
                "--multiplier",
                own + ",bailey",
                "--csv",
                csv.toString()));
    assertThat(Files.readAllLines(csv))
        .containsExactly(
            "set,N,q,weight,multiplier,time_us,time_error_us,baseline,ratio,ratio_error,verdict,paper_ratio,additions",
            "N509-q2048-d100,509,2048,100,bailey,5.0000,0.2000,bailey,1.0000,0.0000,,,100.00",
            "N509-q2048-d100,509,2048,100,"
                + own
                + ",5.0000,0.2000,bailey,0.8000,0.0400,faster,,100.00");
    assertThat(chart).content(UTF_8).contains("<svg", "N509-q2048-d100", own);
  }

  @Test
  void theChartShowsThePapersRatios() throws Exception {
    assertThat(export(report("--set", "ees251ep6")))
        .content(UTF_8)
        .contains("pattern in the paper");
  }

  @Test
  void aSweepKeepsTheFormAndLeavesOutImpossibleWeights() {
    Sweep sweep = new Sweep(Problem.named("N400-q2048-t80"));
    assertThat(sweep.bySize()).startsWith("N50-q2048-t10").endsWith("N800-q2048-t160");
    assertThat(sweep.byWeight()).startsWith("N400-q2048-t5").endsWith("N400-q2048-t160");
    assertThat(new Sweep(Problem.named("ees251ep7")).bySize()).contains("N502-q293-d16.16.16");
  }

  @Test
  void aSweepsAxesAreLabelled() throws Exception {
    assertThat(export(report("--sweep", "--set", "N101-q2048-d16", "--multiplier", "bailey,lee")))
        .content(UTF_8)
        .contains(
            ">N<",
            "Weight: ",
            "95% intervals",
            "Additions of N coefficients",
            "Time over that of bailey");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--set N509-q1000-d100 | q must be a prime or a power of two",
        "--set ees251ep6,ees999 | Unknown set",
        "--multiplier bailey,fastest | Unknown multiplier",
        "--multiplier a;b | is no name of a multiplier",
        "--sweep --set ees251ep6,ees787ep1 | --sweep takes one set",
        "--csv missing/rows.csv | Cannot write"
      })
  void aMistakeGetsOneLineBeforeAnythingIsMeasured(String arguments, String explanation) {
    StringWriter errors = new StringWriter();
    CommandLine command =
        Publisher.commandLine(new MultiplierReport()).setErr(new PrintWriter(errors));
    assertThat(command.execute(arguments.split(" ", -1))).isEqualTo(CommandLine.ExitCode.USAGE);
    assertThat(errors.toString()).contains(explanation).hasLineCount(1);
  }

  private static MultiplierReport report(String... arguments) {
    return CommandLine.populateCommand(new MultiplierReport(), arguments);
  }

  private static String table(MultiplierReport report) throws Exception {
    return results(report).table(Estimate::toString).replaceAll(" +", " ");
  }

  private Path export(MultiplierReport report) throws Exception {
    Prerequisite.installed(hasFonts(), "fonts-dejavu-core");
    Path chart = folder.resolve("chart.svg");
    report.export(results(report), chart);
    return chart;
  }

  /** Made-up figures in place of measured ones. */
  private static Results results(MultiplierReport report) {
    Experiment experiment = report.experiment();
    Map<Cell, Estimate> estimates = new HashMap<>();
    for (Comparison set : experiment.comparisons()) {
      for (int row = 0; row < set.rows().size(); row++) {
        estimates.put(new Cell(set, row, Figure.TIME), new Estimate(5, 0.2));
        estimates.put(
            new Cell(set, row, Figure.SHARE),
            row == 0 ? new Estimate(1, 0) : new Estimate(0.8, 0.04));
      }
    }
    return new Results(experiment, new Effort(5, TimeValue.NONE, TimeValue.NONE), estimates);
  }

  private static boolean hasFonts() {
    try {
      return GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts().length > 0;
    } catch (RuntimeException | LinkageError | InternalError missing) {
      return false;
    }
  }
}
