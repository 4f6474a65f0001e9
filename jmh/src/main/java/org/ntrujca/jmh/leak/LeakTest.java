package org.ntrujca.jmh.leak;

import java.security.GeneralSecurityException;
import java.security.InvalidParameterException;
import java.security.Provider;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.ntrujca.NtruProvider;
import org.ntrujca.jmh.leak.Experiment.InputClass;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command that looks for timing leaks. It prints a line for each comparison. */
@Command(
    name = "LeakTest",
    description = "Fails if a constant-time kernel shows a leak, or an index method shows none.")
public final class LeakTest implements Callable<Integer> {
  private static final List<String> KERNELS = List.of("avx2", "java");
  private static final int LEAST_SAMPLES = 1000;

  @Spec private CommandSpec command;

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  @Option(
      names = "--samples",
      paramLabel = "N",
      description = "Of each class; a million by default.")
  private int samples = 1_000_000;

  @Option(names = "--only", paramLabel = "TEXT", description = "Part of an experiment's name.")
  private String only = "";

  @Parameters(
      paramLabel = "MULTIPLIER",
      description = "By default the control, pattern, and both kernels.")
  private List<String> multipliers = List.of("pattern", "avx2", "java");

  public static void main(String[] args) {
    System.exit(new CommandLine(new LeakTest()).execute(args));
  }

  @Override
  public Integer call() throws GeneralSecurityException {
    try {
      boolean passed = passes();
      System.out.println(passed ? "Passed" : "FAILED");
      return passed ? 0 : 1;
    } catch (InvalidParameterException e) {
      throw new ParameterException(command.commandLine(), e.getMessage(), e);
    }
  }

  static List<Experiment> experiments(String multiplier) throws GeneralSecurityException {
    Provider provider = new NtruProvider().configure("multiplier=" + multiplier);
    List<Experiment> all = new ArrayList<>(Experiments.onCipher(provider));
    if (KERNELS.contains(multiplier)) { // An index method leaves the KEMs to java.
      all.addAll(Experiments.onKems(provider));
    }
    return all;
  }

  /** A run that measures nothing is an error, not a pass. */
  private boolean passes() throws GeneralSecurityException {
    if (samples < LEAST_SAMPLES) {
      throw new InvalidParameterException("Too few samples: the least is " + LEAST_SAMPLES);
    }
    List<String> names = multipliers.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
    if (names.contains("auto")) {
      throw new InvalidParameterException("Name a kernel or an index method, not auto");
    }
    boolean measured = false;
    boolean passed = true;
    for (String multiplier : names) {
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
      double[][] timings = experiment.time(samples);
      for (int inputClass = 1; inputClass < timings.length; inputClass++) {
        Welch welch = Welch.worst(timings[inputClass], timings[0]);
        print(multiplier, experiment, inputClass, welch);
        found |= welch.leaks();
      }
    }
    return found;
  }

  private static void print(String multiplier, Experiment experiment, int inputClass, Welch welch) {
    List<InputClass> classes = experiment.classes();
    System.out.printf(
        Locale.ROOT,
        "%-8s %-32s %-40s |t| = %6.2f  (%+.1f ns, standard error %.1f)%s%n",
        multiplier,
        experiment.name(),
        classes.get(inputClass).name() + " against " + classes.get(0).name(),
        welch.magnitude(),
        welch.difference(),
        welch.error(),
        welch.leaks() ? "  LEAK" : "");
  }
}
