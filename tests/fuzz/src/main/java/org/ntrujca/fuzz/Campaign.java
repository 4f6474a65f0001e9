package org.ntrujca.fuzz;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs Jazzer on targets, one after another, in the module's folder. The corpus grows under {@code
 * target} from run to run. A finding is saved where the tests replay it.
 */
public final class Campaign {
  private static final int HANG_SECONDS = 60;
  private static final String PROPERTY = "fuzz.target";

  private Campaign() {}

  /** Takes the seconds for each target, and their names with commas between, or "all". */
  public static void main(String[] args) throws Exception {
    int seconds = Integer.parseInt(args[0]);
    List<Target> targets =
        args[1].equals("all")
            ? Targets.ALL
            : Stream.of(args[1].split(",")).map(Targets::named).toList();
    List<String> failed = new ArrayList<>();
    for (Target target : targets) {
      System.out.println("Fuzzing " + target.name() + " for " + seconds + " s");
      if (!survives(target, seconds)) {
        failed.add(target.name());
      }
    }
    System.out.println(failed.isEmpty() ? "No findings" : "Failed: " + failed);
    System.exit(failed.isEmpty() ? 0 : 1);
  }

  private static boolean survives(Target target, int seconds) throws Exception {
    Path corpus = Files.createDirectories(Path.of("target", "corpus", target.name()));
    int number = 0;
    for (byte[] seed : target.seeds()) {
      Files.write(corpus.resolve("seed-" + number++), seed);
    }
    Process jazzer =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m", // Jazzer itself does not start in 64 MiB.
                "-XX:-OmitStackTraceInFastThrow",
                "--enable-native-access=ALL-UNNAMED",
                "-D" + PROPERTY + "=" + target.name(),
                "--class-path=" + System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + Entry.class.getName(),
                // The kernels have no branch to explore, and would run many times slower.
                "--instrumentation_includes=org.ntrujca.**:org.bouncycastle.asn1.**",
                "--instrumentation_excludes=org.ntrujca.kernel.**:org.ntrujca.fuzz.**",
                "--reproducer_path=target",
                "-artifact_prefix=" + Path.of("saved", target.name() + "-"),
                "-max_total_time=" + seconds,
                "-timeout=" + HANG_SECONDS,
                corpus.toString())
            .inheritIO()
            .start();
    return jazzer.waitFor() == 0;
  }

  /** What Jazzer calls. */
  public static final class Entry {
    private static final Target TARGET = Targets.named(System.getProperty(PROPERTY));

    private Entry() {}

    public static void fuzzerTestOneInput(byte[] input) throws Exception {
      TARGET.accepts(input);
    }
  }
}
