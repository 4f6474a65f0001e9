package org.ntrujca.jmh.failure;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.ntrujca.jmh.report.Report;
import org.ntrujca.jmh.report.Table;
import org.ntrujca.params.EessSet;

/** The command that estimates the decryption failure rate of every EESS #1 set. */
public final class FailureReport {
  private FailureReport() {}

  public static void main(String[] args) throws IOException {
    Report report = Report.start(args, "failures");
    Table table = new Table("Set", "r and F", "Our estimate", "Normal approximation");
    List<String> neverFailing = new ArrayList<>();
    for (EessSet set : EessSet.ALL) {
      Noise noise = new Noise(set);
      if (noise.canWrap()) {
        table.row(
            set.name(),
            set.weights().isProductForm() ? "product form" : "flat",
            power(noise.log2Rate()),
            power(noise.log2NormalRate()));
      } else {
        neverFailing.add(set.name());
      }
    }
    report.table("failures", table, "These cannot fail: " + String.join(", ", neverFailing) + ".");
  }

  private static String power(double log2) {
    return "2^−" + Math.round(-log2);
  }
}
