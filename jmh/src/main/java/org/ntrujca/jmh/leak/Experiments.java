package org.ntrujca.jmh.leak;

import static org.ntrujca.spec.NtruParameterSpec.EES743EP1;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.KEM;
import org.ntrujca.Ntru;
import org.ntrujca.jmh.leak.Experiment.InputClass;
import org.ntrujca.jmh.leak.Experiment.Loader;
import org.ntrujca.jmh.leak.Experiment.Source;
import org.ntrujca.jmh.leak.Experiment.Trial;
import org.ntrujca.jmh.leak.Forger.Check;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.spec.NtruPublicKeySpec;

/** The experiments on one set, a cipher or a KEM, with one provider. */
final class Experiments {
  /** Of a message, and of a KEM's seed. */
  private static final int SECRET_LENGTH = 32;

  private final SecureRandom random = new SecureRandom();
  private final Provider provider;
  private final NtruParameterSpec set;
  private final boolean isKem;
  private final KeyPair keys;
  private final KeyFactory factory;

  private Experiments(Provider provider, NtruParameterSpec set) throws GeneralSecurityException {
    this.provider = provider;
    this.set = set;
    isKem = set.maxMessageLength() == 0;
    keys = Ntru.generateKeyPair(set);
    factory = KeyFactory.getInstance(keys.getPublic().getAlgorithm(), provider);
  }

  static List<Experiment> onCipher(Provider provider) throws GeneralSecurityException {
    Experiments sves = new Experiments(provider, EES743EP1);
    return List.of(sves.privateKeys(), sves.encryption(), sves.decryption(), sves.rejection());
  }

  static List<Experiment> onKems(Provider provider) throws GeneralSecurityException {
    List<Experiment> all = new ArrayList<>();
    for (String set : List.of("sntrup761", "ntrulpr761", "ntruhps2048677", "ntruhrss701")) {
      Experiments kem = new Experiments(provider, NtruParameterSpec.forName(set));
      all.addAll(List.of(kem.privateKeys(), kem.encapsulation(), kem.decapsulation()));
    }
    return all;
  }

  /**
   * Every trial has a new key object, warmed by one operation. Timing an object twice would repeat
   * the luck of its alignment, and Welch's test needs independent samples.
   */
  private Experiment privateKeys() throws GeneralSecurityException {
    Source ciphertextThenKey =
        () -> {
          KeyPair pair = Ntru.generateKeyPair(set);
          byte[] key = factory.getKeySpec(pair.getPrivate(), NtruPrivateKeySpec.class).getEncoded();
          ByteBuffer input = ByteBuffer.allocate(set.ciphertextLength() + key.length);
          return input.put(seal(pair.getPublic())).put(key).array();
        };
    Loader loader =
        input -> {
          byte[] raw = Arrays.copyOfRange(input, set.ciphertextLength(), input.length);
          PrivateKey key = factory.generatePrivate(new NtruPrivateKeySpec(set, raw));
          Trial trial = open(key).load(Arrays.copyOf(input, set.ciphertextLength()));
          trial.run();
          return trial;
        };
    return randomAgainstFixed("private keys", ciphertextThenKey, ciphertextThenKey.next(), loader);
  }

  /** A message is its own salt. Salts that need a retry are left out, since a retry is public. */
  private Experiment encryption() throws GeneralSecurityException {
    ChosenRandom salts = new ChosenRandom();
    Cipher cipher = Cipher.getInstance("NTRUSVES", provider);
    cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic(), salts);
    Loader encrypt = message -> () -> salts.suffice(message, () -> cipher.doFinal(message));
    Source messages =
        () -> {
          byte[] message = randomBytes(SECRET_LENGTH);
          while (!encrypt.load(message).run()) {
            random.nextBytes(message);
          }
          return message;
        };
    return randomAgainstFixed("encrypted messages", messages, messages.next(), encrypt);
  }

  private Experiment decryption() throws GeneralSecurityException {
    byte[] zeros = Ntru.encrypt(keys.getPublic(), new byte[SECRET_LENGTH]);
    Source valid = () -> seal(keys.getPublic());
    return randomAgainstFixed("decrypted messages", valid, zeros, open(keys.getPrivate()));
  }

  /** Random bytes against a fixed ciphertext for each check, which fails that check alone. */
  private Experiment rejection() throws GeneralSecurityException {
    byte[] rawPublic = factory.getKeySpec(keys.getPublic(), NtruPublicKeySpec.class).getEncoded();
    Forger forger = new Forger(rawPublic, random);
    List<InputClass> classes = new ArrayList<>();
    classes.add(new InputClass("random bytes", forger::noise));
    for (Check check : Check.values()) {
      classes.add(fixed("fails " + check, forger.failing(check)));
    }
    return new Experiment(set + ", rejection", classes, open(keys.getPrivate()), false);
  }

  /** The seed fixes the encapsulated polynomial, which is this scheme's message. */
  private Experiment encapsulation() throws GeneralSecurityException {
    ChosenRandom chosen = new ChosenRandom();
    var sender = KEM.getInstance(set.getName(), provider).newEncapsulator(keys.getPublic(), chosen);
    Loader encapsulate =
        seed -> () -> chosen.suffice(seed, () -> sender.encapsulate().encapsulation());
    Source seeds = () -> randomBytes(SECRET_LENGTH);
    return randomAgainstFixed("encapsulation", seeds, seeds.next(), encapsulate);
  }

  /**
   * Random bytes fail every check. A change in the last byte fails only NTRU Prime's confirmation,
   * or the NTRU KEM's check of spare bits. Rejection is implicit, so every trial gives a secret.
   */
  private Experiment decapsulation() throws GeneralSecurityException {
    byte[] nearlyValid = seal(keys.getPublic());
    nearlyValid[nearlyValid.length - 1] ^= (byte) 0x80;
    List<InputClass> classes =
        List.of(
            new InputClass("random bytes", () -> randomBytes(set.ciphertextLength())),
            new InputClass("valid, random", () -> seal(keys.getPublic())),
            fixed("valid, fixed", seal(keys.getPublic())),
            fixed("wrong last bit", nearlyValid));
    return new Experiment(set + ", decapsulation", classes, open(keys.getPrivate()), true);
  }

  private byte[] seal(PublicKey key) throws GeneralSecurityException {
    return isKem
        ? Ntru.encapsulate(key).ciphertext()
        : Ntru.encrypt(key, randomBytes(SECRET_LENGTH));
  }

  private Loader open(PrivateKey key) throws GeneralSecurityException {
    if (isKem) {
      KEM.Decapsulator receiver = KEM.getInstance(set.getName(), provider).newDecapsulator(key);
      return ciphertext -> () -> receiver.decapsulate(ciphertext) != null;
    }
    Cipher cipher = Cipher.getInstance("NTRUSVES", provider);
    cipher.init(Cipher.DECRYPT_MODE, key);
    return ciphertext -> () -> accepts(cipher, ciphertext);
  }

  private static boolean accepts(Cipher cipher, byte[] ciphertext) throws GeneralSecurityException {
    try {
      cipher.doFinal(ciphertext);
      return true;
    } catch (BadPaddingException rejected) {
      return false;
    }
  }

  private Experiment randomAgainstFixed(String name, Source source, byte[] value, Loader loader) {
    List<InputClass> classes = List.of(new InputClass("random", source), fixed("fixed", value));
    return new Experiment(set + ", " + name, classes, loader, true);
  }

  private static InputClass fixed(String name, byte[] value) {
    return new InputClass(name, () -> value);
  }

  private byte[] randomBytes(int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }
}
