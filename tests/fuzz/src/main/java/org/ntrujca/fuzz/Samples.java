package org.ntrujca.fuzz;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.crypto.Cipher;
import org.ntrujca.Encapsulation;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.family.Families;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.interfaces.NtruPublicKey;
import org.ntrujca.scheme.Family;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.spec.NtruPublicKeySpec;

/** A key pair for every set, the same in every run, so that a finding can be replayed. */
final class Samples {
  static final NtruProvider PROVIDER = new NtruProvider();
  static final List<NtruParameterSpec> SETS = NtruParameterSpec.values();
  static final List<NtruParameterSpec> STANDARD_SETS =
      SETS.stream().filter(Samples::isStandard).toList();
  static final List<String> ALGORITHMS = Families.ALL.stream().map(Family::name).toList();
  static final byte[] MESSAGE = "lattice".getBytes(US_ASCII);

  private static final Map<NtruParameterSpec, KeyPair> KEYS = new ConcurrentHashMap<>();

  private Samples() {}

  static KeyPair keys(NtruParameterSpec set) {
    return KEYS.computeIfAbsent(set, unused -> Ntru.generateKeyPair(set, random()));
  }

  static byte[] rawPublic(NtruParameterSpec set) throws GeneralSecurityException {
    return factory(set).getKeySpec(keys(set).getPublic(), NtruPublicKeySpec.class).getEncoded();
  }

  static byte[] rawPrivate(NtruParameterSpec set) throws GeneralSecurityException {
    return factory(set).getKeySpec(keys(set).getPrivate(), NtruPrivateKeySpec.class).getEncoded();
  }

  static SecureRandom random() {
    return random(MESSAGE);
  }

  static SecureRandom random(byte[] seed) {
    try {
      SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
      random.setSeed(seed);
      return random;
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError(e);
    }
  }

  static boolean isStandard(NtruParameterSpec set) {
    return set.status() == NtruParameterSpec.Status.STANDARD;
  }

  static boolean isKem(NtruParameterSpec set) {
    return set.maxMessageLength() == 0;
  }

  static KeyFactory factory(NtruParameterSpec set) throws NoSuchAlgorithmException {
    return KeyFactory.getInstance(keys(set).getPublic().getAlgorithm(), PROVIDER);
  }

  static byte[] ciphertext(PublicKey key) throws GeneralSecurityException {
    NtruParameterSpec set = ((NtruPublicKey) key).getParams();
    if (isKem(set)) {
      return Ntru.encapsulate(key, random()).ciphertext();
    }
    Cipher cipher = Cipher.getInstance("NTRU/" + set + "/SVES", PROVIDER); // takes weak keys too
    cipher.init(Cipher.ENCRYPT_MODE, key, random());
    return cipher.doFinal(MESSAGE);
  }

  /** A key that was let in must work. */
  static void checkUsable(PublicKey key) throws GeneralSecurityException {
    int expected = ((NtruPublicKey) key).getParams().ciphertextLength();
    Target.check(ciphertext(key).length == expected, "A ciphertext has the wrong length");
  }

  static void checkUsable(PrivateKey key) throws GeneralSecurityException {
    NtruPublicKey publicKey = ((NtruPrivateKey) key).getPublicKey();
    boolean agree;
    if (isKem(publicKey.getParams())) {
      Encapsulation sent = Ntru.encapsulate(publicKey, random());
      agree = Arrays.equals(Ntru.decapsulate(key, sent.ciphertext()), sent.secret());
    } else {
      agree = Arrays.equals(Ntru.decrypt(key, ciphertext(publicKey)), MESSAGE);
    }
    Target.check(agree, "The halves of an accepted key do not match");
  }
}
