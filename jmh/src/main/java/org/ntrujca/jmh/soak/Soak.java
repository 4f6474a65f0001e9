package org.ntrujca.jmh.soak;

import static org.ntrujca.spec.NtruParameterSpec.EES743EP1;
import static org.ntrujca.spec.NtruParameterSpec.SNTRUP761;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.Provider;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import org.ntrujca.NtruProvider;
import org.ntrujca.spec.NtruParameterSpec;

/**
 * The command: {@code Soak [MULTIPLIER...]}, on a fixed and pre-touched heap. It makes a million
 * round trips for each default set on each kernel, and exits with status 1 if one fails or memory
 * grows.
 */
public final class Soak {
  private static final int ROUNDS = 10;
  private static final int TRIPS_PER_ROUND = 100_000;

  /** Memory may grow in these first rounds, while the JIT compiler works. */
  private static final int SETTLING_ROUNDS = 2;

  private Soak() {}

  public static void main(String[] args)
      throws ExecutionException, GeneralSecurityException, InterruptedException, IOException {
    boolean passed = true;
    for (String multiplier : args.length > 0 ? List.of(args) : List.of("avx2", "java")) {
      Provider provider = new NtruProvider().configure("multiplier=" + multiplier);
      for (NtruParameterSpec set : List.of(EES743EP1, SNTRUP761)) {
        passed &= endures(multiplier + " " + set.getName(), new Load(provider, set));
      }
    }
    System.out.println(passed ? "Passed" : "FAILED");
    System.exit(passed ? 0 : 1);
  }

  private static boolean endures(String name, Load load)
      throws ExecutionException, GeneralSecurityException, InterruptedException, IOException {
    int intact = 0;
    Memory latest = Memory.now();
    Memory settled = latest;
    for (int round = 1; round <= ROUNDS; round++) {
      intact += load.run(TRIPS_PER_ROUND / Load.THREADS);
      latest = Memory.now();
      if (round == SETTLING_ROUNDS) {
        settled = latest;
      }
      System.out.printf(
          Locale.ROOT,
          "%s: %,d of %,d intact; heap %,d KiB, resident %,d KiB%n",
          name,
          intact,
          round * TRIPS_PER_ROUND,
          latest.heap(),
          latest.resident());
    }
    return intact == ROUNDS * TRIPS_PER_ROUND && !latest.hasGrownSince(settled);
  }
}
