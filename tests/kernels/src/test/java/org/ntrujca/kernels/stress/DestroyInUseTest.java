package org.ntrujca.kernels.stress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.Encapsulation;
import org.ntrujca.Ntru;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Backends;
import org.ntrujca.kernels.Providers;
import org.ntrujca.spec.NtruParameterSpec;

/** A key that is wiped under a running operation gives the right result or says it is destroyed. */
@Timeout(120)
class DestroyInUseTest {
  private static final int THREADS = 3;
  private static final int RACES = 40;
  private static final byte[] MESSAGE = "all or nothing".getBytes(UTF_8);
  private static final ExecutorService POOL = Executors.newFixedThreadPool(THREADS);

  @AfterAll
  static void stopThreads() {
    POOL.shutdownNow();
  }

  static Stream<Arguments> ciphers() {
    return Providers.cross(Backends.KERNELS, List.of("ees743ep1", "sntrup761"));
  }

  @ParameterizedTest
  @MethodSource("ciphers")
  void decryptionNeverGivesAWrongMessage(Backend backend, String set) throws Exception {
    String algorithm = set.startsWith("sntrup") ? "NTRUStream" : "NTRUSVES";
    for (int i = 0; i < RACES; i++) {
      KeyPair keys = Ntru.generateKeyPair(NtruParameterSpec.forName(set));
      byte[] ciphertext = run(backend, algorithm, Cipher.ENCRYPT_MODE, keys.getPublic(), MESSAGE);
      PrivateKey key = keys.getPrivate();
      race(key, i, MESSAGE, () -> run(backend, algorithm, Cipher.DECRYPT_MODE, key, ciphertext));
    }
  }

  /** The hard case: with implicit rejection, a wiped key would give a wrong secret in silence. */
  @ParameterizedTest
  @ValueSource(strings = {"sntrup761", "sntrup4591761", "ntrulpr761", "ntruhrss701"})
  void decapsulationNeverGivesAWrongSecret(String set) throws Exception {
    for (int i = 0; i < RACES; i++) {
      KeyPair keys = Ntru.generateKeyPair(NtruParameterSpec.forName(set));
      Encapsulation sent = Ntru.encapsulate(keys.getPublic());
      PrivateKey key = keys.getPrivate();
      race(key, i, sent.secret(), () -> Ntru.decapsulate(key, sent.ciphertext()));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ees743ep1", "sntrup761"})
  void encodingNeverGivesAHalfWipedKey(String set) throws Exception {
    for (int i = 0; i < RACES; i++) {
      PrivateKey key = Ntru.generateKeyPair(NtruParameterSpec.forName(set)).getPrivate();
      race(key, i, key.getEncoded(), key::getEncoded);
    }
  }

  /** Destroys the key once this many operations have begun. Few catch it being prepared. */
  private static void race(PrivateKey key, int begun, byte[] expected, Callable<byte[]> operation)
      throws Exception {
    CountDownLatch starts = new CountDownLatch(1 + begun);
    Callable<Exception> untilRefused =
        () -> {
          try {
            while (true) {
              starts.countDown();
              assertThat(operation.call()).isEqualTo(expected);
            }
          } catch (InvalidKeyException | IllegalStateException refusal) {
            return refusal;
          }
        };
    List<Future<Exception>> refusals = new ArrayList<>();
    for (int i = 0; i < THREADS; i++) {
      refusals.add(POOL.submit(untilRefused));
    }
    starts.await();
    key.destroy();
    for (Future<Exception> refusal : refusals) {
      assertThat(refusal.get()).hasMessageContaining("destroyed");
    }
  }

  private static byte[] run(Backend backend, String algorithm, int mode, Key key, byte[] input)
      throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance(algorithm, Providers.of(backend));
    cipher.init(mode, key);
    return cipher.doFinal(input);
  }
}
