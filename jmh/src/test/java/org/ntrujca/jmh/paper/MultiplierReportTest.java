package org.ntrujca.jmh.paper;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.GraphicsEnvironment;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.jmh.turns.Estimate;
import org.ntrujca.jmh.turns.Experiment;
import org.ntrujca.jmh.turns.Experiment.Comparison;
import org.ntrujca.jmh.turns.Figure;
import org.ntrujca.jmh.turns.Results;
import org.ntrujca.jmh.turns.Results.Cell;
import org.ntrujca.jmh.turns.Results.Effort;
import org.ntrujca.support.Prerequisite;
import org.openjdk.jmh.runner.options.TimeValue;

class MultiplierReportTest {
  @Test
  void aRowHasTheTimeItsRatioThePapersRatioAndTheAdditions() throws Exception {
    assertThat(results().table(Estimate::toString).replaceAll(" +", " "))
        .contains("| draft-ees787ep1 | bailey | 5.00 ± 0.20 | 1 | | 140.0 |")
        .contains("| | pattern | 5.00 ± 0.20 | 0.800 ± 0.040 | 0.63 | 86.3 |")
        .contains("| | java | 5.00 ± 0.20 | 0.800 ± 0.040 | | |");
  }

  @Test
  void theChartNamesItsSetsAndMethods(@TempDir Path folder) throws Exception {
    Prerequisite.installed(hasFonts(), "fonts-dejavu-core");
    Path chart = folder.resolve("multipliers.svg");
    MultiplierChart.write(results(), chart);
    assertThat(chart).content(UTF_8).contains("<svg", "ees743ep1", "pattern in the paper");
  }

  private static Results results() {
    Experiment experiment = MultiplierReport.experiment();
    Map<Cell, Estimate> estimates = new HashMap<>();
    for (Comparison set : experiment.comparisons()) {
      for (int row = 0; row < set.rows().size(); row++) {
        estimates.put(new Cell(set, row, Figure.TIME), new Estimate(5, 0.2));
        estimates.put(new Cell(set, row, Figure.SHARE), new Estimate(0.8, 0.04));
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
