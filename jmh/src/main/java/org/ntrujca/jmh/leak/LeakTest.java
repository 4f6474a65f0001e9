package org.ntrujca.jmh.leak;

import java.security.GeneralSecurityException;
import java.security.InvalidParameterException;
import java.security.Provider;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.ntrujca.NtruProvider;

/**
 * The command: {@code LeakTest [--samples N] [--only TEXT] [MULTIPLIER...]}. It prints a line for
 * each comparison, and exits with status 1 if a constant-time kernel shows a leak or an index
 * method shows none.
 */
public final class LeakTest {
  private static final List<String> KERNELS = List.of("avx2", "java");
  private static final String CONTROL = "pattern";
  private static final int LEAST_SAMPLES = 1000;

  private int samples = 1_000_000;
  private String only = "";
  private final List<String> multipliers = new ArrayList<>();

  LeakTest(String... args) {
    for (int i = 0; i < args.length; i++) {
      if (args[i].equals("--samples") && i + 1 < args.length) {
        samples = Integer.parseInt(args[++i]);
      } else if (args[i].equals("--only") && i + 1 < args.length) {
        only = args[++i];
      } else {
        multipliers.add(args[i].toLowerCase(Locale.ROOT));
      }
    }
    if (samples < LEAST_SAMPLES) {
      throw new InvalidParameterException("Too few samples: the least is " + LEAST_SAMPLES);
    }
    if (multipliers.isEmpty()) {
      multipliers.add(CONTROL);
      multipliers.addAll(KERNELS);
    }
  }

  public static void main(String[] args) throws GeneralSecurityException {
    try {
      boolean passed = new LeakTest(args).passes();
      System.out.println(passed ? "Passed" : "FAILED");
      System.exit(passed ? 0 : 1);
    } catch (NumberFormatException | InvalidParameterException e) {
      System.err.println(e.getMessage());
      System.err.println("Arguments: [--samples N] [--only PART-OF-A-NAME] [MULTIPLIER...]");
      System.exit(2);
    }
  }

  static List<Experiment> experiments(String multiplier) throws GeneralSecurityException {
    Provider provider = new NtruProvider().configure("multiplier=" + multiplier);
    SvesExperiments sves = new SvesExperiments(provider);
    List<Experiment> all =
        new ArrayList<>(
            List.of(sves.privateKeys(), sves.encryption(), sves.decryption(), sves.rejection()));
    if (KERNELS.contains(multiplier)) { // An index method leaves the KEM to java.
      KemExperiments kem = new KemExperiments(provider);
      all.addAll(List.of(kem.privateKeys(), kem.encapsulation(), kem.decapsulation()));
    }
    return all;
  }

  /** A run that measures nothing is an error, not a pass. */
  boolean passes() throws GeneralSecurityException {
    if (multipliers.contains("auto")) {
      throw new InvalidParameterException("Name a kernel or an index method, not auto");
    }
    boolean measured = false;
    boolean passed = true;
    for (String multiplier : multipliers) {
      List<Experiment> chosen =
          experiments(multiplier).stream().filter(each -> each.name().contains(only)).toList();
      if (!chosen.isEmpty()) {
        measured = true;
        passed &= findsLeak(multiplier, chosen) != KERNELS.contains(multiplier);
      }
    }
    if (!measured) {
      throw new InvalidParameterException("No experiment has \"" + only + "\" in its name");
    }
    return passed;
  }

  private boolean findsLeak(String multiplier, List<Experiment> experiments)
      throws GeneralSecurityException {
    boolean found = false;
    for (Experiment experiment : experiments) {
      int[][] timings = new Stopwatch().time(experiment, samples);
      for (int inputClass = 1; inputClass < timings.length; inputClass++) {
        Welch welch = Welch.worst(timings[inputClass], timings[0]);
        print(multiplier, experiment, inputClass, welch);
        found |= welch.leaks();
      }
    }
    return found;
  }

  private static void print(String multiplier, Experiment experiment, int inputClass, Welch welch) {
    List<String> classes = experiment.classes();
    System.out.printf(
        Locale.ROOT,
        "%-8s %-30s %-40s |t| = %6.2f  (%+.1f ns, standard error %.1f)%s%n",
        multiplier,
        experiment.name(),
        classes.get(inputClass) + " against " + classes.get(0),
        welch.magnitude(),
        welch.difference(),
        welch.error(),
        welch.leaks() ? "  LEAK" : "");
  }
}
