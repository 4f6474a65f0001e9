package org.ntrujca.jmh.speed;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.Locale;
import java.util.Map;
import org.ntrujca.jmh.UsageBenchmark;
import org.ntrujca.jmh.report.Effort;
import org.ntrujca.jmh.report.Estimate;
import org.ntrujca.jmh.report.Jmh;
import org.ntrujca.jmh.report.Report;
import org.ntrujca.jmh.report.Table;
import org.openjdk.jmh.runner.RunnerException;

/** The command that measures ees743ep1 away from the warm loop: new keys, threads and memory. */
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
    report.table("memory", memory(), "Counted by the JVM's allocation and heap counters.");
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
      Estimate encrypt = time("encrypt", kernel);
      Estimate decrypt = time("decrypt", kernel);
      table.row(
          kernel,
          time("decodeAndEncrypt", kernel).over(encrypt).asRatio(),
          time("encryptWithNewCipher", kernel).over(encrypt).asRatio(),
          time("decryptWithNewCipher", kernel).over(decrypt).asRatio(),
          encrypt.over(halve(time("encryptOnTwoThreads", kernel))).asRatio(),
          decrypt.over(halve(time("decryptOnTwoThreads", kernel))).asRatio());
    }
    return table;
  }

  private Estimate time(String method, String kernel) throws RunnerException {
    return Jmh.measure(UsageBenchmark.class, method, Map.of("multiplier", kernel), effort);
  }

  /** JMH gives the time that each thread sees, in which two operations finish. */
  private static Estimate halve(Estimate time) {
    return time.over(Estimate.exactly(2));
  }

  private static Table memory() throws GeneralSecurityException {
    Table table =
        new Table(
            "Kernel",
            "Key generation allocates",
            "Encryption allocates",
            "Decryption allocates",
            "A used public key holds",
            "A used private key holds");
    for (String kernel : new String[] {"avx2", "java"}) {
      Footprint footprint = new Footprint(kernel, SET);
      table.row(
          kernel,
          kibibytes(footprint.ofKeyGeneration()),
          kibibytes(footprint.ofEncryption()),
          kibibytes(footprint.ofDecryption()),
          kibibytes(footprint.ofPublicKey()),
          kibibytes(footprint.ofPrivateKey()));
    }
    return table;
  }

  private static String kibibytes(long bytes) {
    return String.format(Locale.ROOT, "%.1f KiB", bytes / 1024.0);
  }
}
