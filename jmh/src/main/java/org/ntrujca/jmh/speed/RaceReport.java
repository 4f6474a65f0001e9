package org.ntrujca.jmh.speed;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ntrujca.jmh.RaceBenchmark;
import org.ntrujca.jmh.report.Effort;
import org.ntrujca.jmh.report.Jmh;
import org.ntrujca.jmh.report.Jmh.Job;
import org.ntrujca.jmh.report.Report;
import org.ntrujca.jmh.report.Table;
import org.openjdk.jmh.runner.RunnerException;

/** The command that pins down the ratios to net.sf.ntru, even on a noisy machine. */
public final class RaceReport {
  private RaceReport() {}

  public static void main(String[] args) throws IOException, RunnerException {
    Report report = Report.start(args, "race");
    Effort effort = report.effort().stretched(10, 4); // Two libraries share the compiler.
    Table table = new Table("Kernel", "Key generation", "Encryption", "Decryption");
    for (String kernel : List.of("avx2", "java")) {
      List<String> row = new ArrayList<>(List.of(kernel));
      for (String operation : Timings.OPERATIONS) {
        Map<String, String> params =
            Map.of("contender", kernel + ":ees743ep1", "operation", operation);
        Job job = new Job(RaceBenchmark.class, "race", params);
        row.add(Jmh.measureRatio(job, "peerNanos", "contenderNanos", effort).withError());
      }
      table.row(row.toArray());
    }
    report.table("race", table, Jmh.describe(effort));
  }
}
