package org.ntrujca.trace;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.ntrujca.support.Seeded;

/**
 * An {@link Experiment} on each operation of a subject. Encryption stands for encapsulation too.
 */
record Operations(Subject subject, Disclosures disclosures) {
  private static final int MAX_GENERATED_KEYS = 20;

  /** A whole chunk, and part of a second. */
  private static final int STREAM_LENGTH = 70_000;

  /** Goes on until two keys have each taken the same retries as an earlier one. */
  void compareKeyGenerations(int batch) throws Exception {
    subject.generate(batch, new Salts(0)); // Loads its classes.
    Experiment experiment = new Experiment(disclosures);
    for (int seed = 1; seed <= MAX_GENERATED_KEYS && experiment.fullComparisons() < 2; seed++) {
      Salts random = new Salts(seed);
      experiment.run(
          "key generation from seed " + seed,
          () -> {
            subject.generate(batch, random);
            return Experiment.UNSEEN;
          });
    }
    experiment.requireOneFullComparison();
  }

  void compareKeyEncodings() throws Exception {
    Experiment experiment = new Experiment(disclosures);
    for (KeyPair pair : subject.keys()) {
      experiment.run(
          "writing and reading " + nameOf(pair),
          () -> {
            subject.throughRawKey(subject.throughPkcs8(pair.getPrivate()));
            return "valid";
          });
    }
  }

  /** A key prepares itself for products during one of these. */
  void compareFirstUses() throws Exception {
    Experiment experiment = new Experiment(disclosures);
    byte[] message = new byte[0];
    for (KeyPair pair : subject.keys()) {
      KeyPair fresh = subject.copy(pair);
      int seed = seedWithNoRetry(pair, message);
      experiment.run(
          "the first uses of " + nameOf(pair),
          () -> {
            List<String> outcomes = new ArrayList<>();
            for (int use = 0; use < Subject.USES_TO_WARM; use++) {
              outcomes.add(subject.receive(fresh, subject.send(fresh, message, new Salts(seed))));
            }
            return outcomes.toString();
          });
    }
    experiment.requireOneFullComparison();
  }

  /** A message's length is public from the start, so only those of one length are compared. */
  void compareEncryptions() throws Exception {
    int seed = 0;
    for (int length : lengths()) {
      Experiment experiment = new Experiment(disclosures);
      for (KeyPair pair : subject.keys()) {
        for (byte[] message : messages(length, seed)) {
          Salts salts = new Salts(seed++);
          experiment.run(
              "encryption to " + nameOf(pair) + " with seed " + seed,
              () ->
                  subject.send(pair, message, salts) == null
                      ? "refused"
                      : salts.count() + " salts");
        }
      }
      experiment.requireOneFullComparison();
    }
  }

  void compareDecryptions() throws Exception {
    Experiment experiment = new Experiment(disclosures);
    int seed = 0;
    for (int length : lengths()) {
      for (KeyPair pair : subject.keys()) {
        byte[] message = messages(length, seed).get(seed % 3);
        byte[] ciphertext = subject.send(pair, message, new Salts(seed++));
        for (KeyPair reader : subject.keys()) {
          experiment.run(
              "decryption with " + nameOf(reader) + " of a message to " + nameOf(pair),
              () -> subject.receive(reader, ciphertext));
        }
      }
    }
    KeyPair victim = subject.keys().get(0);
    for (Map.Entry<String, byte[]> forgery : Forgeries.against(subject, victim).entrySet()) {
      experiment.run(
          "decryption of " + forgery.getKey(), () -> subject.receive(victim, forgery.getValue()));
    }
    experiment.requireOneFullComparison();
  }

  void compareStreams() throws Exception {
    Experiment sealing = new Experiment(disclosures);
    Experiment opening = new Experiment(disclosures);
    KeyPair first = subject.keys().get(0);
    subject.open(first, subject.seal(first, new byte[1], new Salts(0))); // Loads their classes.
    int seed = 0;
    for (KeyPair pair : subject.keys()) {
      for (byte[] message : messages(STREAM_LENGTH, seed)) {
        Salts salts = new Salts(seed);
        sealing.run(
            "sealing to " + nameOf(pair) + " with seed " + seed,
            () ->
                subject.seal(pair, message, salts).length + " bytes, " + salts.count() + " draws");
        byte[] sealed = subject.seal(pair, message, new Salts(seed++));
        opening.run("opening with " + nameOf(pair), () -> subject.open(pair, sealed));
      }
    }
    sealing.requireOneFullComparison();
  }

  private int[] lengths() {
    return subject.isKem() ? new int[] {0} : new int[] {1, subject.set.maxMessageLength()};
  }

  /** Every set carries the first three. Only the last has its bytes' top bits set. */
  private static List<byte[]> messages(int length, int seed) {
    byte[] noise = Seeded.bytes(new Random(seed), length);
    for (int i = 0; i < length; i++) {
      noise[i] &= 0x7f;
    }
    return List.of(filled(length, 0), filled(length, 0x7f), noise, filled(length, 0xff));
  }

  private static byte[] filled(int length, int value) {
    byte[] bytes = new byte[length];
    Arrays.fill(bytes, (byte) value);
    return bytes;
  }

  private int seedWithNoRetry(KeyPair pair, byte[] message) throws GeneralSecurityException {
    for (int seed = 0; ; seed++) {
      Salts salts = new Salts(seed);
      subject.send(pair, message, salts);
      if (salts.count() == 1) {
        return seed;
      }
    }
  }

  private String nameOf(KeyPair pair) {
    return "key " + subject.keys().indexOf(pair);
  }
}
