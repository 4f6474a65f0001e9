package org.ntrujca.jmh.speed;

import java.io.IOException;
import java.security.GeneralSecurityException;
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
import org.ntrujca.params.ParameterSets;
import org.openjdk.jmh.runner.RunnerException;

/** The command that measures what the warm loop hides: new keys, threads and memory. */
public final class UsageReport {
  private static final String SET = "ees743ep1";
  private static final List<String> KERNELS = List.of("avx2", "java");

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
    for (String kernel : KERNELS) {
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
            "Set",
            "Kernel",
            "Key generation allocates",
            "Encryption allocates",
            "Decryption allocates",
            "Public key, used once",
            "Public key, used often",
            "Private key, used once",
            "Private key, used often");
    for (String set : Stream.concat(Stream.of(SET), Footprint.LARGEST.stream()).toList()) {
      for (String kernel : KERNELS) {
        Footprint footprint = new Footprint(kernel, ParameterSets.named(set));
        table.row(
            set,
            kernel,
            inKilobytes(footprint.ofKeyGeneration()),
            inKilobytes(footprint.ofEncryption()),
            inKilobytes(footprint.ofDecryption()),
            inKilobytes(footprint.ofPublicKey(1)),
            inKilobytes(footprint.ofPublicKey(Footprint.OFTEN)),
            inKilobytes(footprint.ofPrivateKey(1)),
            inKilobytes(footprint.ofPrivateKey(Footprint.OFTEN)));
      }
    }
    return table;
  }

  private static String inKilobytes(long bytes) {
    return String.format(Locale.ROOT, "%.1f", bytes / 1000.0);
  }
}
