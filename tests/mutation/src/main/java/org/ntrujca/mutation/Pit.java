package org.ntrujca.mutation;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs PIT, and fails unless the mutants that survive are just those on the list. */
public final class Pit {
  private static final Path REPORTS = Path.of("target", "pit");

  private Pit() {}

  /** Takes the checkout's root, and classes below org.ntrujca with commas between, or "all". */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path root = Path.of(args[0]);
    boolean isWhole = args[1].equals("all");
    Path sources = root.resolve("provider/src/main/java");
    if (run(root, sources, isWhole ? Scope.CLASSES : Scope.qualified(args[1])) != 0) {
      System.exit(1);
    }
    List<Mutant> survivors = Mutant.survivors(REPORTS.resolve("mutations.csv"), sources);
    Excuses excuses = Excuses.read(Path.of("survivors.txt"));
    List<Mutant> unexcused = excuses.without(survivors);
    List<String> stale = isWhole ? excuses.notNeededBy(survivors) : List.of();
    unexcused.forEach(mutant -> System.out.println("Needs a test or a reason: " + mutant));
    stale.forEach(excuse -> System.out.println("No longer survives: " + excuse));
    System.out.println(
        survivors.size() + " survived. The report is in " + REPORTS.toAbsolutePath());
    System.exit(unexcused.isEmpty() && stale.isEmpty() ? 0 : 1);
  }

  private static int run(Path root, Path sources, List<String> classes)
      throws IOException, InterruptedException {
    List<String> tests =
        Stream.of("provider", "tests/kernels", "kat")
            .map(module -> root.resolve(module + "/target/test-classes").toString())
            .toList();
    // The provider's own tests then run the Java schemes, and those of the kernels name both.
    List<String> options =
        List.of(
            "-Dproject.root=" + root,
            "-Dorg.ntrujca.multiplier=java",
            "-XX:+UseSerialGC",
            "-Xmx1g");
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "--class-path=" + System.getProperty("java.class.path"),
            "org.pitest.mutationtest.commandline.MutationCoverageReport",
            "--mutableCodePaths=" + root.resolve("provider/target/classes"),
            "--sourceDirs=" + sources,
            option("targetClasses", classes),
            option("excludedMethods", Scope.SPARED_METHODS),
            option("avoidCallsTo", Scope.SPARED_CALLS),
            option("classPath", tests),
            option("targetTests", Scope.TESTS),
            option("jvmArgs", options),
            "--threads=" + Runtime.getRuntime().availableProcessors(),
            "--outputFormats=CSV,HTML",
            "--reportDir=" + REPORTS)
        .inheritIO()
        .start()
        .waitFor();
  }

  private static String option(String name, List<String> values) {
    return "--" + name + "=" + String.join(",", values);
  }
}
