package org.ntrujca.jmh.speed;

import static org.ntrujca.spec.NtruParameterSpec.EES743EP1;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.ntrujca.Ntru;
import org.ntrujca.jmh.Jars;
import org.ntrujca.jmh.report.Report;
import org.ntrujca.jmh.report.Table;

/** The command that times a new JVM from its launch to its first ciphertext. */
public final class StartupReport {
  private static final int LAUNCHES = 21;
  private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

  private record Program(String name, List<String> jars, List<String> arguments) {}

  private StartupReport() {}

  public static void main(String[] args)
      throws GeneralSecurityException, IOException, InterruptedException {
    Report report = Report.start(args, "startup");
    List<Program> programs = programs();
    long[][] millis = new long[programs.size()][LAUNCHES];
    for (int launch = 0; launch < LAUNCHES; launch++) {
      for (int i = 0; i < programs.size(); i++) {
        millis[i][launch] = millisToOutput(programs.get(i));
      }
    }
    Table table = new Table("Program", "Launch to first output, ms");
    for (int i = 0; i < programs.size(); i++) {
      Arrays.sort(millis[i]);
      table.row(programs.get(i).name(), millis[i][LAUNCHES / 2]);
    }
    String method = "Medians of %d launches in turn on JDK %s, with the jars on the class path.";
    report.table("startup", table, method.formatted(LAUNCHES, System.getProperty("java.version")));
  }

  private static List<Program> programs() throws GeneralSecurityException {
    List<String> rsa = arguments(KeyPairGenerator.getInstance("RSA").generateKeyPair());
    List<String> ntru = arguments(Ntru.generateKeyPair(EES743EP1));
    List<String> jars = List.of("ntru-provider", "bcprov-jdk18on");
    return List.of(
        new Program("Print one byte", jars, List.of()),
        new Program("The JDK's RSA", jars, rsa),
        new Program("ees743ep1, java", jars, ntru),
        new Program(
            "ees743ep1, avx2", List.of("ntru-provider", "ntru-avx2", "bcprov-jdk18on"), ntru));
  }

  private static List<String> arguments(KeyPair keys) {
    return List.of(
        keys.getPublic().getAlgorithm(),
        Base64.getEncoder().encodeToString(keys.getPublic().getEncoded()));
  }

  private static long millisToOutput(Program program) throws IOException, InterruptedException {
    StringBuilder classPath = new StringBuilder(Jars.own().resolveSibling("classes").toString());
    for (String jar : program.jars()) {
      classPath.append(File.pathSeparator).append(Jars.named(jar));
    }
    List<String> command = new ArrayList<>(List.of(JAVA.toString()));
    command.addAll(List.of("-cp", classPath.toString(), FirstCiphertext.class.getName()));
    command.addAll(program.arguments());

    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    int first = process.getInputStream().read();
    long elapsed = System.nanoTime() - start;
    process.getInputStream().transferTo(OutputStream.nullOutputStream());
    if (process.waitFor() != 0 || first < 0) {
      throw new IOException("The program failed: " + program.name());
    }
    return elapsed / 1_000_000;
  }
}
