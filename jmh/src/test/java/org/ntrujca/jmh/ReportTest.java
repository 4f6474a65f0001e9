package org.ntrujca.jmh;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.jmh.turns.Experiment;
import org.ntrujca.jmh.turns.Experiment.Comparison;
import org.ntrujca.jmh.turns.Job;
import picocli.CommandLine;

/** Every table is wired to benchmarks that run. No time is judged. */
class ReportTest {
  /** These keys take seconds to find, and differ from RSA-2048 only in a number. */
  private static final Pattern SLOW = Pattern.compile("RSA-(3072|4096)");

  static Stream<Named<Experiment>> tables() {
    return Tables.all().stream().map(table -> Named.of(table.name, table));
  }

  @ParameterizedTest
  @MethodSource("tables")
  void everyJobRuns(Experiment table) throws Exception {
    if (table.name.equals("race")) {
      NativePeerTest.requireStandIn();
    }
    assertThat(table.comparisons()).isNotEmpty();
    for (Comparison comparison : table.comparisons()) {
      for (String row : comparison.rows()) {
        Job job = comparison.jobs().apply(row);
        if (!SLOW.matcher(job.text()).find()) {
          assertThat(job.start().call()).as(job.text()).isNotNull();
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"gcm", "atOnce", "inPieces", "gcmPiped", "facade"})
  void everyPathDecryptsTheWholeStream(String path) throws Exception {
    Job job = Job.of(StreamBenchmark.class, path).with("direction", "decrypt");
    assertThat(job.start().call()).isEqualTo(16 << 20);
  }

  @ParameterizedTest
  @CsvSource({
    "race fastest, No table fastest",
    "race --page missing.md, missing.md is not a writable page",
    "race --only ees999, No row of race has ees999",
    "race --slow, Unknown option"
  })
  void aMistakeIsExplainedBeforeAnythingIsMeasured(String arguments, String explanation) {
    StringWriter errors = new StringWriter();
    CommandLine command = Report.commandLine().setErr(new PrintWriter(errors));
    assertThat(command.execute(arguments.split(" ", -1))).isEqualTo(CommandLine.ExitCode.USAGE);
    assertThat(errors.toString()).contains(explanation).hasLineCount(1);
  }
}
