package org.ntrujca.kernels.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.ntrujca.Ntru;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Backends;
import org.ntrujca.kernels.Fork;
import org.ntrujca.kernels.Providers;
import org.ntrujca.scheme.Precomputed;
import org.ntrujca.spec.NtruParameterSpec;

/** No kernel exhausts a heap that has room for what the program itself holds. */
class HeapTest {
  private static final int KEYS = 2_000;

  /** The keys take 3 MB. With a factor each, they would take over 20 MB. */
  @ParameterizedTest
  @FieldSource("org.ntrujca.kernels.Backends#KERNELS")
  void factorsGiveWayWhenTheHeapIsShort(Backend backend) {
    Backends.require(backend);
    assertThat(
            Fork.of(List.of("-XX:+UseSerialGC", "-Xmx16m"), ManyKeys.class, backend)
                .output()
                .strip())
        .isEqualTo(KEYS + " keys");
  }

  @Test
  void nativeCallsDoNotHoldOffTheCollector() {
    Backends.require(Backend.AVX2);
    List<String> options = List.of("-XX:+UseG1GC", "-Xmx48m", "-Dorg.ntrujca.multiplier=avx2");
    assertThat(Fork.of(options, BusyThreads.class).output().strip()).isEqualTo("all running");
  }

  static final class ManyKeys {
    private ManyKeys() {}

    public static void main(String[] args) throws GeneralSecurityException {
      Backend backend = Backend.valueOf(args[0]);
      SecureRandom random = new SecureRandom();
      byte[] raw = Providers.raw(Providers.generate(backend, "ees743ep1", random).getPublic());
      List<PublicKey> keys = new ArrayList<>();
      while (keys.size() < KEYS) {
        PublicKey key = Providers.importPublic(backend, "ees743ep1", raw);
        for (int use = 0; use <= Precomputed.USES_WITHOUT_KEEPING; use++) {
          Providers.encrypt(backend, key, new byte[16], random);
        }
        keys.add(key);
      }
      System.out.println(keys.size() + " keys");
    }
  }

  /** Half of the threads decrypt, and half make garbage. */
  static final class BusyThreads {
    private static final int PAIRS = 20;
    private static final int SECONDS = 4;

    static volatile byte[] garbage;

    private BusyThreads() {}

    public static void main(String[] args) throws Exception {
      KeyPair keys = Ntru.generateKeyPair(NtruParameterSpec.forName("ees587ep1"));
      byte[] ciphertext = Ntru.encrypt(keys.getPublic(), new byte[16]);
      CompletionService<Object> ended =
          new ExecutorCompletionService<>(Executors.newCachedThreadPool());
      for (int i = 0; i < PAIRS; i++) {
        ended.submit(forEver(() -> Ntru.decrypt(keys.getPrivate(), ciphertext)));
        ended.submit(forEver(() -> garbage = new byte[100_000]));
      }
      try {
        Future<Object> first = ended.poll(SECONDS, TimeUnit.SECONDS);
        System.out.println(first == null ? "all running" : first.get());
      } catch (Exception | OutOfMemoryError e) {
        System.out.println(e);
      } finally {
        Runtime.getRuntime().halt(0);
      }
    }

    private static Callable<Object> forEver(Callable<?> step) {
      return () -> {
        while (true) {
          step.call();
        }
      };
    }
  }
}
