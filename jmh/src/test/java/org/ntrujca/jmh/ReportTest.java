package org.ntrujca.jmh;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.jmh.turns.Estimate;
import org.ntrujca.jmh.turns.Experiment;
import org.ntrujca.jmh.turns.Experiment.Comparison;
import org.ntrujca.jmh.turns.Job;
import org.ntrujca.jmh.turns.Results;
import org.ntrujca.jmh.turns.Results.Effort;
import org.ntrujca.support.Project;
import org.ntrujca.support.Slow;
import org.openjdk.jmh.runner.options.TimeValue;
import picocli.CommandLine;

/** Every table is wired to benchmarks that run. No time is judged. */
class ReportTest {
  /** These keys take seconds to find, and differ from RSA-2048 only in a number. */
  private static final Pattern SLOW = Pattern.compile("RSA-(3072|4096)");

  static Stream<Named<Experiment>> tables() {
    return Tables.all().stream().map(table -> Named.of(table.name, table));
  }

  @Slow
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

  /** For an instant, and on one line of its table, where the command takes most of an hour. */
  @Test
  void theChangelogsUpgradeStepMeasuresATable() throws Exception {
    Matcher step =
        Pattern.compile("(?m)^\\+java .*\\.Report (.*)")
            .matcher(Files.readString(Project.path("CHANGELOG.md")));
    assertThat(step.find()).isTrue();
    Experiment table = Report.table(step.group(1), "java:ntrulpr761");
    TimeValue instant = TimeValue.milliseconds(1);

    assertThat(Results.measure(table, new Effort(1, instant, instant)).table(Estimate::toString))
        .contains("java:ntrulpr761", "bc:ntrulpr761");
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
