package org.ntrujca.jmh.speed;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.ntrujca.jmh.UsageBenchmark;
import org.ntrujca.jmh.report.Effort;
import org.ntrujca.jmh.report.Estimate;
import org.ntrujca.jmh.report.Jmh;
import org.ntrujca.jmh.report.Jmh.Job;
import org.ntrujca.jmh.report.Report;
import org.ntrujca.jmh.report.Table;
import org.ntrujca.params.DialectSet;
import org.ntrujca.params.DraftSet;
import org.ntrujca.params.EessSet;
import org.ntrujca.params.IitSet;
import org.ntrujca.params.ParameterSet;
import org.ntrujca.params.ParameterSets;
import org.ntrujca.params.SntrupSet;
import org.openjdk.jmh.runner.RunnerException;

/** The command that measures what the warm loop hides: new keys, threads and memory. */
public final class UsageReport {
  private static final String SET = "ees743ep1";

  private final Effort effort;

  private UsageReport(Effort effort) {
    this.effort = effort;
  }

  public static void main(String[] args)
      throws GeneralSecurityException, IOException, RunnerException {
    Report report = Report.start(args, "usage", "memory");
    Effort effort = report.effort().stretched(5, 1);
    report.table("usage", new UsageReport(effort).times(), Jmh.describe(effort));
    report.table(
        "memory", memory(), "In KB of 1,000 bytes, by the JVM's allocation and heap counters.");
  }

  private Table times() throws RunnerException {
    Table table =
        new Table(
            "Kernel",
            "Decode a key and encrypt, in warm encryptions",
            "New Cipher and encrypt, in warm encryptions",
            "New Cipher and decrypt, in warm decryptions",
            "Two threads over one, encrypting",
            "Two threads over one, decrypting");
    for (String kernel : new String[] {"avx2", "java"}) {
      List<Estimate> encrypting =
          times(
              kernel, "encrypt", "encryptWithNewCipher", "encryptOnTwoThreads", "decodeAndEncrypt");
      List<Estimate> decrypting =
          times(kernel, "decrypt", "decryptWithNewCipher", "decryptOnTwoThreads");
      Estimate encrypt = encrypting.get(0);
      Estimate decrypt = decrypting.get(0);
      table.row(
          kernel,
          encrypting.get(3).over(encrypt).asRatio(),
          encrypting.get(1).over(encrypt).asRatio(),
          decrypting.get(1).over(decrypt).asRatio(),
          encrypt.over(halve(encrypting.get(2))).asRatio(),
          decrypt.over(halve(decrypting.get(2))).asRatio());
    }
    return table;
  }

  private List<Estimate> times(String kernel, String... methods) throws RunnerException {
    Map<String, String> params = Map.of("multiplier", kernel);
    return Jmh.measureInTurns(
        Stream.of(methods).map(method -> new Job(UsageBenchmark.class, method, params)).toList(),
        effort);
  }

  /** JMH gives the time that each thread sees, in which two operations finish. */
  private static Estimate halve(Estimate time) {
    return time.over(Estimate.exactly(2));
  }

  private static Table memory() throws GeneralSecurityException {
    Table table =
        new Table(
            "Sets",
            "Multiplier",
            "Key generation allocates",
            "Encryption allocates",
            "Decryption allocates",
            "Public key, used once",
            "Public key, used often",
            "Private key, used once",
            "Private key, used often");
    addWorst(table, SET, List.of(ParameterSets.named(SET)), "avx2", "java");
    addWorst(table, "EESS #1", EessSet.ALL, "avx2", "java");
    addWorst(table, "sntrup", SntrupSet.ALL, "avx2", "java");
    addWorst(table, "IIT", IitSet.ALL, "avx2", "java");
    addWorst(table, "Dialects", DialectSet.ALL, "avx2", "java");
    addWorst(table, "Drafts", DraftSet.ALL, "avx2", "java");
    return table;
  }

  /** Adds a row for each multiplier, with the most that any of the sets needs in each column. */
  private static void addWorst(
      Table table, String family, List<? extends ParameterSet> sets, String... multipliers)
      throws GeneralSecurityException {
    for (String multiplier : multipliers) {
      List<Footprint> footprints = new ArrayList<>();
      for (ParameterSet set : sets) {
        footprints.add(new Footprint(multiplier, set));
      }
      table.row(
          family,
          multiplier,
          worst(footprints, Footprint::ofKeyGeneration),
          worst(footprints, Footprint::ofEncryption),
          worst(footprints, Footprint::ofDecryption),
          worst(footprints, footprint -> footprint.ofPublicKey(1)),
          worst(footprints, footprint -> footprint.ofPublicKey(Footprint.OFTEN)),
          worst(footprints, footprint -> footprint.ofPrivateKey(1)),
          worst(footprints, footprint -> footprint.ofPrivateKey(Footprint.OFTEN)));
    }
  }

  private static String worst(List<Footprint> footprints, Count count)
      throws GeneralSecurityException {
    long bytes = 0;
    for (Footprint footprint : footprints) {
      bytes = Math.max(bytes, count.of(footprint));
    }
    return String.format(Locale.ROOT, "%.1f", bytes / 1000.0);
  }

  private interface Count {
    long of(Footprint footprint) throws GeneralSecurityException;
  }
}
