package org.ntrujca.jmh.soak;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.util.Arrays;
import java.util.Collections;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.crypto.Cipher;
import org.ntrujca.spec.NtruParameterSpec;

/** Round trips on new threads that share one new key pair, so they race to prepare it too. */
final class Load {
  static final int THREADS = 8;

  private final Provider provider;
  private final NtruParameterSpec set;
  private final boolean isKem;

  Load(Provider provider, NtruParameterSpec set) {
    this.provider = provider;
    this.set = set;
    this.isKem = set.maxMessageLength() == 0;
  }

  /** Returns the number of messages that came back unchanged. */
  int run(int tripsPerThread)
      throws ExecutionException, GeneralSecurityException, InterruptedException {
    KeyPairGenerator generator =
        KeyPairGenerator.getInstance(isKem ? "SNTRUP" : "NTRUSVES", provider);
    generator.initialize(set);
    KeyPair keys = generator.generateKeyPair();
    Callable<Integer> worker = () -> roundTrips(keys, tripsPerThread);

    ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    try {
      int intact = 0;
      for (Future<Integer> result : threads.invokeAll(Collections.nCopies(THREADS, worker))) {
        intact += result.get();
      }
      return intact;
    } finally {
      threads.shutdown();
    }
  }

  private int roundTrips(KeyPair keys, int trips) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance(isKem ? "NTRUStream" : "NTRUSVES", provider);
    Random random = new Random();
    int intact = 0;
    for (int i = 0; i < trips; i++) {
      byte[] message = new byte[random.nextInt(1 + (isKem ? 1000 : set.maxMessageLength()))];
      random.nextBytes(message);
      cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic());
      byte[] ciphertext = cipher.doFinal(message);
      cipher.init(Cipher.DECRYPT_MODE, keys.getPrivate());
      intact += Arrays.equals(message, cipher.doFinal(ciphertext)) ? 1 : 0;
    }
    return intact;
  }
}
