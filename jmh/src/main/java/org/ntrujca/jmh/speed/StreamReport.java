package org.ntrujca.jmh.speed;

import java.io.IOException;
import java.util.Map;
import org.ntrujca.jmh.StreamBenchmark;
import org.ntrujca.jmh.report.Effort;
import org.ntrujca.jmh.report.Estimate;
import org.ntrujca.jmh.report.Jmh;
import org.ntrujca.jmh.report.Report;
import org.ntrujca.jmh.report.Table;
import org.openjdk.jmh.runner.RunnerException;

/** The command that compares the throughput of {@code NTRUStream} with the JDK's AES-GCM. */
public final class StreamReport {
  private StreamReport() {}

  public static void main(String[] args) throws IOException, RunnerException {
    Report report = Report.start(args, "streams");
    Effort effort = report.effort().stretched(6, 2);
    Table table =
        new Table("Direction", "AES-GCM, MB/s", "One doFinal", "Updates of 64 KiB", "Facade");
    for (String direction : new String[] {"encrypt", "decrypt"}) {
      Estimate gcm = time(direction + "WithGcm", effort);
      table.row(
          direction,
          Estimate.exactly(StreamBenchmark.LENGTH).over(gcm).withError(),
          gcm.over(time(direction + "AtOnce", effort)).asRatio(),
          gcm.over(time(direction + "InPieces", effort)).asRatio(),
          gcm.over(time(direction + "WithFacade", effort)).asRatio());
    }
    report.table("streams", table, Jmh.describe(effort));
  }

  private static Estimate time(String method, Effort effort) throws RunnerException {
    return Jmh.measure(StreamBenchmark.class, method, Map.of(), effort);
  }
}
