package org.ntrujca.jmh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.ntrujca.jmh.contender.NativePeer;
import org.ntrujca.jmh.turns.Estimate;
import org.ntrujca.jmh.turns.Experiment;
import org.ntrujca.jmh.turns.Figure;
import org.ntrujca.jmh.turns.Results;
import org.ntrujca.jmh.turns.Results.Effort;
import org.ntrujca.support.Prerequisite;
import org.openjdk.jmh.runner.options.TimeValue;
import picocli.CommandLine;

/** The protocol of the C peers, against the script that the build names in their place. */
class NativePeerTest {
  static void requireStandIn() {
    Prerequisite.machine(Files.isExecutable(Path.of("/bin/sh")), "a POSIX shell");
  }

  /** A fork finds the script only if it has inherited this JVM's options. */
  @Test
  void aForkReportsThePeersOwnTime() throws Exception {
    requireStandIn();
    Experiment table =
        new Experiment("sample", "Operation | Set | Time", Figure.TIME)
            .heat(List.of("encrypt"), List.of("ees743ep1"), NativePeer::job);
    TimeValue instant = TimeValue.milliseconds(1);
    Results results = Results.measure(table, new Effort(1, instant, instant));
    Estimate time = results.get(table.comparisons().get(0), 0, Figure.TIME);
    assertThat(time.value()).isEqualTo(20);
  }

  @Test
  void aPeersRefusalReachesTheUser() {
    requireStandIn();
    assertThatThrownBy(NativePeer.job("keygen", "unknown")::start)
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessage("No C peer has keygen in unknown");
  }

  @Test
  void aMissingProgramGetsOneLineThatSaysHowToBuildIt() {
    StringWriter errors = new StringWriter();
    String standIn = System.setProperty(NativePeer.PROPERTY, "missing");
    try {
      assertThat(Report.commandLine().setErr(new PrintWriter(errors)).execute("race"))
          .isEqualTo(CommandLine.ExitCode.USAGE);
    } finally {
      System.setProperty(NativePeer.PROPERTY, standIn);
    }
    assertThat(errors.toString()).hasLineCount(1).contains("cargo build --release");
  }
}
