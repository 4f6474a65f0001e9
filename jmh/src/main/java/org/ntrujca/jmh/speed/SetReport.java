package org.ntrujca.jmh.speed;

import java.io.IOException;
import java.util.Locale;
import java.util.Set;
import org.ntrujca.jmh.report.Effort;
import org.ntrujca.jmh.report.Estimate;
import org.ntrujca.jmh.report.Jmh;
import org.ntrujca.jmh.report.Report;
import org.ntrujca.jmh.report.Table;
import org.ntrujca.params.EessSet;
import org.openjdk.jmh.runner.RunnerException;

/** The command that times every EESS #1 set on both kernels. */
public final class SetReport {
  /** The sets that net.sf.ntru has under the same names. */
  private static final Set<String> SHARED = Set.of("ees1087ep2", "ees1171ep1", "ees1499ep1");

  private SetReport() {}

  public static void main(String[] args) throws IOException, RunnerException {
    Report report = Report.start(args, "sets", "shared-sets");
    Effort effort = report.effort().stretched(2, 1);
    Table all = new Table("Set", "avx2, µs", "java, µs");
    Table shared =
        new Table("Set", "net.sf.ntru 1.2, µs", "avx2, times as fast", "java, times as fast");
    for (EessSet set : EessSet.ALL) {
      if (set.isInStandard()) {
        Timings avx2 = Timings.measure("avx2:" + set.name(), effort);
        Timings java = Timings.measure("java:" + set.name(), effort);
        all.row(set.name(), avx2.join(Estimate::rounded), java.join(Estimate::rounded));
        if (SHARED.contains(set.name())) {
          String name = set.name().toUpperCase(Locale.ROOT);
          Timings peer = Timings.measure("net.sf.ntru:" + name, effort.stretched(3, 1));
          shared.row(
              set.name(),
              peer.join(Estimate::rounded),
              avx2.timesFasterThan(peer).join(Estimate::rounded),
              java.timesFasterThan(peer).join(Estimate::rounded));
        }
      }
    }
    report.table("sets", all, Jmh.describe(effort));
    report.table(
        "shared-sets", shared, "From the same run. The peer warms up three times as long.");
  }
}
