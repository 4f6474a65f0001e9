package org.ntrujca.jmh.paper;

import java.security.KeyPair;
import java.util.List;
import java.util.Map;
import org.ntrujca.jmh.CipherBenchmark;
import org.ntrujca.jmh.contender.Contender;
import org.ntrujca.jmh.report.Effort;
import org.ntrujca.jmh.report.Jmh;
import org.ntrujca.jmh.report.Report;
import org.ntrujca.jmh.report.Table;
import org.ntrujca.params.DraftSet;
import org.openjdk.jmh.runner.RunnerException;

/** The command that makes the paper's Tables 2 and 3: the draft sets and RSA, through the JCA. */
public final class SchemeReport {
  /** The most that every draft set carries. */
  private static final int MESSAGE_LENGTH = 20;

  /** A modulus size, with the security level that the paper gives it. */
  private record Rsa(int bits, int level) {}

  private static final List<Rsa> MODULI =
      List.of(new Rsa(1024, 80), new Rsa(2048, 112), new Rsa(3072, 128), new Rsa(4096, 144));

  private SchemeReport() {}

  public static void main(String[] args) throws Exception {
    Report report = Report.start(args, "draft-sets", "rsa");
    Effort effort = report.effort().stretched(2, 1);
    Effort primeSearch = effort.stretched(1, 10);

    Table drafts = newTable("Set");
    for (DraftSet set : DraftSet.ALL) {
      String contender = (set.weights().isProductForm() ? "bailey:" : "pattern:") + set.name();
      addRow(drafts, set.name(), set.claimedSecurityBits(), contender, effort, effort);
    }
    Table rsa = newTable("Modulus");
    for (Rsa modulus : MODULI) {
      String name = "RSA-" + modulus.bits();
      addRow(rsa, name, modulus.level(), "jdk:" + name, primeSearch, effort);
    }
    report.table("draft-sets", drafts, Jmh.describe(effort));
    report.table("rsa", rsa, "From the same run. Key generation: " + primeSearch.describe() + ".");
  }

  private static Table newTable(String heading) {
    return new Table(
        heading, "k", "Private key", "Public key", "Key pair, µs", "Encrypt, µs", "Decrypt, µs");
  }

  private static void addRow(
      Table table, String name, int level, String contender, Effort generation, Effort use)
      throws Exception {
    KeyPair keys = (KeyPair) Contender.named(contender).generate();
    table.row(
        name,
        level,
        keys.getPrivate().getEncoded().length,
        keys.getPublic().getEncoded().length,
        time("keygen", contender, generation),
        time("encrypt", contender, use),
        time("decrypt", contender, use));
  }

  private static String time(String operation, String contender, Effort effort)
      throws RunnerException {
    Map<String, String> params =
        Map.of("contender", contender, "length", String.valueOf(MESSAGE_LENGTH));
    return Jmh.measure(CipherBenchmark.class, operation, params, effort).withError();
  }
}
