package org.ntrujca.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.jca.KeyPairs;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.support.Machine;
import org.ntrujca.support.Seeded;

/** One set on one multiplier, cipher and KEM alike. */
final class Subject {
  /** After so many uses a key has prepared all that it ever will. */
  static final int USES_TO_WARM = 6;

  private static final int KEYS = 3;

  /** Each set's keys, which are slow to make with probes. */
  private static final Map<String, List<KeyPair>> ORIGINALS = new HashMap<>();

  final NtruParameterSpec set;
  private final List<KeyPair> keys = new ArrayList<>();
  private final KeyFactory factory;

  /** Becomes the facade's subject, and has every class loaded and every shared buffer grown. */
  Subject(String set, String multiplier) throws GeneralSecurityException {
    this.set = NtruParameterSpec.forName(set);
    if (multiplier.equals("avx2")) {
      Machine.requireKernel();
    }
    System.setProperty("org.ntrujca.multiplier", multiplier);

    List<KeyPair> originals =
        ORIGINALS.computeIfAbsent(
            set,
            unused -> IntStream.range(0, KEYS).mapToObj(i -> generate(Seeded.random(-i))).toList());
    factory =
        KeyFactory.getInstance(originals.get(0).getPublic().getAlgorithm(), new NtruProvider());
    for (KeyPair original : originals) {
      KeyPair pair = copy(original);
      keys.add(pair);
      for (int use = 0; use < USES_TO_WARM; use++) {
        byte[] ciphertext = send(pair, new byte[0], Seeded.random(use));
        assertThat(receive(pair, ciphertext)).endsWith(" bytes");
      }
    }
    throughRawKey(keys.get(0).getPrivate());
  }

  boolean isKem() {
    return set.maxMessageLength() == 0;
  }

  /** Different keys, all warm. */
  List<KeyPair> keys() {
    return keys;
  }

  KeyPair generate(SecureRandom random) {
    return Ntru.generateKeyPair(set, random);
  }

  /** The facade's batches take no source of randomness. */
  List<KeyPair> generate(int count, SecureRandom random) {
    return KeyPairs.generate(
        ParameterSets.named(set.getName()), count, MultiplierChoice.byDefault(), random);
  }

  /** The same keys in objects that have never been used. */
  KeyPair copy(KeyPair pair) throws GeneralSecurityException {
    PublicKey key = factory.generatePublic(new X509EncodedKeySpec(pair.getPublic().getEncoded()));
    return new KeyPair(key, throughPkcs8(pair.getPrivate()));
  }

  PrivateKey throughPkcs8(PrivateKey key) throws GeneralSecurityException {
    return factory.generatePrivate(new PKCS8EncodedKeySpec(key.getEncoded()));
  }

  PrivateKey throughRawKey(PrivateKey key) throws GeneralSecurityException {
    return factory.generatePrivate(factory.getKeySpec(key, NtruPrivateKeySpec.class));
  }

  /** Returns the ciphertext, or null if the set refuses the message. A KEM ignores the message. */
  byte[] send(KeyPair pair, byte[] message, SecureRandom random) throws GeneralSecurityException {
    if (isKem()) {
      return Ntru.encapsulate(pair.getPublic(), random).ciphertext();
    }
    Cipher cipher = Ntru.cipher("NTRU/" + set.getName() + "/SVES");
    cipher.init(Cipher.ENCRYPT_MODE, pair.getPublic(), random);
    try {
      return cipher.doFinal(message);
    } catch (IllegalBlockSizeException refused) {
      return null;
    }
  }

  /** Opens a ciphertext, and returns all that may become public of it. */
  String receive(KeyPair pair, byte[] ciphertext) throws GeneralSecurityException {
    try {
      PrivateKey key = pair.getPrivate();
      byte[] result = isKem() ? Ntru.decapsulate(key, ciphertext) : Ntru.decrypt(key, ciphertext);
      return result.length + " bytes";
    } catch (BadPaddingException e) {
      return "rejected";
    }
  }

  byte[] seal(KeyPair pair, byte[] message, SecureRandom random) throws GeneralSecurityException {
    Cipher cipher = Ntru.cipher("NTRUStream");
    cipher.init(Cipher.ENCRYPT_MODE, pair.getPublic(), random);
    return cipher.doFinal(message);
  }

  /** Opens a good stream, and returns all that may become public of it. */
  String open(KeyPair pair, byte[] sealed) throws GeneralSecurityException {
    return Ntru.open(pair.getPrivate(), sealed, null).length + " bytes";
  }
}
