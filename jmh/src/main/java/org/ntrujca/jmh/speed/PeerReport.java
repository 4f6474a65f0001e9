package org.ntrujca.jmh.speed;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.security.Security;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ntrujca.jmh.report.BarChart;
import org.ntrujca.jmh.report.BarChart.Bar;
import org.ntrujca.jmh.report.Effort;
import org.ntrujca.jmh.report.Estimate;
import org.ntrujca.jmh.report.Jmh;
import org.ntrujca.jmh.report.Report;
import org.ntrujca.jmh.report.Table;
import org.openjdk.jmh.runner.RunnerException;

/** The command that sets ees743ep1 beside the other NTRU libraries and the JDK's own algorithms. */
public final class PeerReport {
  private static final String BASELINE = "net.sf.ntru:APR2011_743_FAST";

  private PeerReport() {}

  public static void main(String[] args) throws IOException, RunnerException {
    String name = "peers-" + Runtime.version().feature();
    Report report = Report.start(args, name);
    Effort effort = report.effort().stretched(6, 2); // The JIT compiler needs some seconds.
    Map<String, Timings> times = Timings.measure(contenders(), effort);
    report.table(name, table(times), Jmh.describe(effort));
    report.chart(name + ".svg", chart(times));
  }

  private static List<String> contenders() {
    List<String> all =
        new ArrayList<>(
            List.of(
                "avx2:ees743ep1",
                "java:ees743ep1",
                BASELINE,
                "bc-1.81:APR2011_743_FAST",
                "jdk:RSA-3072",
                "jdk:X25519"));
    if (Security.getAlgorithms("KEM").contains("ML-KEM-768")) {
      all.add("jdk:ML-KEM-768");
    }
    return all;
  }

  private static Table table(Map<String, Timings> times) {
    Table table =
        new Table(
            "Library and set",
            "Key generation, µs",
            "Encryption, µs",
            "Decryption, µs",
            "Times as fast as net.sf.ntru");
    Timings baseline = requireNonNull(times.get(BASELINE));
    times.forEach(
        (contender, timings) ->
            table.row(
                label(contender),
                timings.figures().get(0).withError(),
                timings.figures().get(1).withError(),
                timings.figures().get(2).withError(),
                timings.timesFasterThan(baseline).join(Estimate::rounded)));
    return table;
  }

  /** Rates and not times, since RSA's key generation would dwarf every other bar. */
  private static BarChart chart(Map<String, Timings> times) {
    BarChart chart =
        new BarChart(
            "Operations per second on one thread",
            "JDK " + Runtime.version().feature() + ". Longer is faster.",
            1);
    List<String> headings = List.of("Key generation", "Encryption", "Decryption");
    for (int i = 0; i < headings.size(); i++) {
      List<Bar> bars = new ArrayList<>();
      for (Map.Entry<String, Timings> entry : times.entrySet()) {
        Estimate rate = Estimate.exactly(1e6).over(entry.getValue().figures().get(i));
        bars.add(new Bar(label(entry.getKey()), rate, rate.rounded()));
      }
      chart.panel(headings.get(i), bars);
    }
    return chart;
  }

  private static String label(String contender) {
    return contender
        .replaceFirst("^(avx2|java):", "ntru-jca ($1):")
        .replace("net.sf.ntru", "net.sf.ntru 1.2")
        .replace("bc-", "Bouncy Castle ")
        .replace("jdk", "JDK")
        .replace(":", ", ");
  }
}
