package org.ntrujca.jmh.turns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.ntrujca.jmh.turns.Figure.SHARE;
import static org.ntrujca.jmh.turns.Figure.SPEED;
import static org.ntrujca.jmh.turns.Figure.SPREAD;
import static org.ntrujca.jmh.turns.Figure.TIME;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.jmh.MultiplierBenchmark;
import org.ntrujca.jmh.turns.Experiment.Comparison;
import org.ntrujca.jmh.turns.Results.Cell;
import org.ntrujca.jmh.turns.Results.Effort;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.util.ListStatistics;
import picocli.CommandLine;

class TurnsTest {
  private final Job multiply = Job.of(MultiplierBenchmark.class, "multiply");
  private final Comparison comparison =
      new Comparison("small", List.of("bailey", "lee"), name -> multiply.with("multiplier", name));
  private final Experiment experiment =
      new Experiment("sample", "Set | Method | Time | Share", TIME, SHARE)
          .heat(List.of(comparison));

  @Test
  void figuresComeBackFromEveryFork() throws Exception {
    TimeValue instant = TimeValue.milliseconds(1);
    Results results = Results.measure(experiment, new Effort(3, instant, instant));
    assertThat(results.get(comparison, 0, SHARE)).isEqualTo(new Estimate(1, 0));
    assertThat(results.get(comparison, 1, TIME).value()).isPositive();
    assertThat(results.get(comparison, 1, TIME).error()).isPositive();
  }

  @Test
  void aForkThatAwaitsTheCompilerGoesOnToMeasure() throws Exception {
    TimeValue instant = TimeValue.milliseconds(1);
    Results results = Results.measure(experiment, new Effort(1, instant, true, instant));
    assertThat(results.get(comparison, 1, TIME).value()).isPositive();
  }

  @Test
  void aRatioSurvivesDriftAndAnInterrupt() {
    double[] baseline = {4, 4, 8, 8, 12};
    double[] laps = {1, 90, 2, 2, 3};
    assertThat(SHARE.of(laps, baseline)).isEqualTo(0.25);
    assertThat(SPEED.of(laps, baseline)).isEqualTo(4);
  }

  @Test
  void aSpreadLeavesOutTheSlowestHundredth() {
    double[] laps = IntStream.range(0, 100).mapToDouble(i -> i == 0 ? 1e6 : i).toArray();
    assertThat(SPREAD.of(laps, laps)).isCloseTo(Math.sqrt(99 * 100 / 12.0) / 50, within(1e-9));
  }

  /** The standard error is 1/√3, and Student's t for two degrees of freedom is 4.303. */
  @Test
  void anIntervalIsStudentsOverTheForks() {
    assertThat(Estimate.of(new ListStatistics(new double[] {4, 5, 6}))).hasToString("5.00 ± 2.48");
  }

  @Test
  void aRaceHasALineForEachHeat() throws Exception {
    Experiment race =
        new Experiment("race", "Ours | Peer | Keys | Messages", SPEED)
            .laidOut(Layout.BY_HEAT)
            .heat(List.of("keygen", "encrypt"), List.of("C", "avx2"), (operation, who) -> multiply);
    Map<Cell, Estimate> estimates =
        Map.of(
            new Cell(race.comparisons().get(0), 1, SPEED), new Estimate(8.5, 0.1),
            new Cell(race.comparisons().get(1), 1, SPEED), new Estimate(3.2, 0.1));
    assertThat(new Results(race, Effort.QUICK, estimates).table(Estimate::toString))
        .contains("| avx2 | C    | 8.50 ± 0.10 | 3.20 ± 0.10 |");
  }

  @Test
  void aTableSaysWhetherShaInstructionsRan() {
    String cpu = "model name : Zen\nflags : avx2 ";
    assertThat(Platform.describe(cpu + "sha_ni", true)).startsWith("Zen with SHA instructions");
    assertThat(Platform.describe(cpu + "sha_ni", false)).contains("its SHA instructions off");
    assertThat(Platform.describe(cpu, false)).contains("without SHA instructions");
  }

  @Test
  void aMisspeltParameterIsRefused() {
    assertThatThrownBy(multiply.with("multipler", "lee")::start).hasMessageContaining("multipler");
  }

  @Test
  void aPageGetsTheFirmFiguresAndKeepsItsText(@TempDir Path folder) throws Exception {
    Path page = folder.resolve("page.md");
    Files.writeString(page, "Before\n<!-- sample -->\nold\n<!-- /sample -->\nAfter\n");
    Map<Cell, Estimate> estimates =
        Map.of(
            new Cell(comparison, 0, TIME), new Estimate(5620, 629),
            new Cell(comparison, 1, TIME), new Estimate(4000, 801),
            new Cell(comparison, 1, SHARE), new Estimate(0.7123, 0.012));

    CommandLine.populateCommand(new Publisher(), "--page", page.toString())
        .publish(new Results(experiment, Effort.QUICK, estimates));

    assertThat(Files.readString(page))
        .startsWith(
            """
            Before
            <!-- sample -->
            | Set   | Method | Time        | Share         |
            |-------|--------|-------------|---------------|
            | small | bailey | 5,620 ± 629 |             1 |
            |       | lee    |   too noisy | 0.712 ± 0.012 |

            Measured""")
        .endsWith("interval.\n<!-- /sample -->\nAfter\n");
  }
}
