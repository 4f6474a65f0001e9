package org.ntrujca.jmh.soak;

import static org.ntrujca.spec.NtruParameterSpec.EES743EP1;
import static org.ntrujca.spec.NtruParameterSpec.NTRUHPS2048677;
import static org.ntrujca.spec.NtruParameterSpec.NTRUHRSS701;
import static org.ntrujca.spec.NtruParameterSpec.NTRULPR761;
import static org.ntrujca.spec.NtruParameterSpec.SNTRUP761;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Cipher;
import org.ntrujca.NtruProvider;
import org.ntrujca.spec.NtruParameterSpec;

/**
 * The command: {@code Soak [MULTIPLIER...]}, on a fixed and pre-touched heap, so that any growth of
 * the resident set is native memory. It makes a million round trips for each default set on each
 * kernel, and exits with status 1 if one fails or memory grows.
 */
public record Soak(Provider provider, NtruParameterSpec set) {
  static final int THREADS = 8;
  private static final int ROUNDS = 10;
  private static final int TRIPS_PER_ROUND = 100_000;

  /** Memory may grow in these first rounds, while the JIT compiler works. */
  private static final int SETTLING_ROUNDS = 2;

  private static final long HEAP_SLACK_KIB = 256;

  /** The JIT compiler's arenas come and go. A leak of 11 bytes a round trip exceeds this. */
  private static final long RESIDENT_SLACK_KIB = 8192;

  public static void main(String[] args) throws Exception {
    boolean passed = true;
    for (String multiplier : args.length > 0 ? List.of(args) : List.of("avx2", "java")) {
      Provider provider = new NtruProvider().configure("multiplier=" + multiplier);
      for (NtruParameterSpec set :
          List.of(EES743EP1, SNTRUP761, NTRULPR761, NTRUHPS2048677, NTRUHRSS701)) {
        System.out.println(multiplier + ", " + set);
        passed &= new Soak(provider, set).endures();
      }
    }
    System.out.println(passed ? "Passed" : "FAILED");
    System.exit(passed ? 0 : 1);
  }

  private boolean endures() throws Exception {
    int lost = 0;
    long[] heap = new long[ROUNDS + 1];
    long[] resident = new long[ROUNDS + 1];
    for (int round = 1; round <= ROUNDS; round++) {
      lost += TRIPS_PER_ROUND - run(TRIPS_PER_ROUND / THREADS);
      System.gc();
      heap[round] = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1024;
      resident[round] = residentKib();
      System.out.printf(
          Locale.ROOT,
          "%,d of %,d lost; heap %,d KiB, resident %,d KiB%n",
          lost,
          round * TRIPS_PER_ROUND,
          heap[round],
          resident[round]);
    }
    return lost == 0
        && heap[ROUNDS] <= heap[SETTLING_ROUNDS] + HEAP_SLACK_KIB
        && resident[ROUNDS] <= resident[SETTLING_ROUNDS] + RESIDENT_SLACK_KIB;
  }

  /** Counts the intact messages of new threads that share a new key, and race to prepare it. */
  int run(int tripsPerThread) throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance(set.getName(), provider);
    KeyPair keys = generator.generateKeyPair();
    Callable<Integer> worker = () -> roundTrips(keys, tripsPerThread);

    ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    GarbagePressure pressure = GarbagePressure.start();
    try {
      int intact = 0;
      for (Future<Integer> result : threads.invokeAll(Collections.nCopies(THREADS, worker))) {
        intact += result.get();
      }
      return intact;
    } finally {
      threads.shutdown();
      pressure.stop();
    }
  }

  private int roundTrips(KeyPair keys, int trips) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance(isKem() ? "NTRUStream" : "NTRUSVES", provider);
    Random random = new Random();
    int intact = 0;
    for (int i = 0; i < trips; i++) {
      byte[] message = new byte[random.nextInt(1 + (isKem() ? 1000 : set.maxMessageLength()))];
      random.nextBytes(message);
      cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic());
      byte[] ciphertext = cipher.doFinal(message);
      cipher.init(Cipher.DECRYPT_MODE, keys.getPrivate());
      intact += Arrays.equals(message, cipher.doFinal(ciphertext)) ? 1 : 0;
    }
    return intact;
  }

  private boolean isKem() {
    return set.maxMessageLength() == 0;
  }

  /** Zero outside Linux, so that only the heap is judged there. */
  private static long residentKib() throws IOException {
    Path linux = Path.of("/proc/self/status");
    String status = Files.isReadable(linux) ? Files.readString(linux) : "";
    Matcher size = Pattern.compile("VmRSS:\\s*(\\d+)").matcher(status);
    return size.find() ? Long.parseLong(size.group(1)) : 0;
  }
}
