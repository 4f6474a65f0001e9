package org.ntrujca.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Named;
import org.ntrujca.Encapsulation;
import org.ntrujca.Ntru;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.interfaces.NtruPublicKey;
import org.ntrujca.spec.NtruParameterSpec;

/** One key pair of each family of sets, which between them have every stored form. */
final class Families {
  static final String ALL = "org.ntrujca.integration.Families#all";
  static final String CIPHERS = "org.ntrujca.integration.Families#ciphers";

  static final KeyPair SVES = Ntru.generateKeyPair(NtruParameterSpec.EES743EP1);
  static final KeyPair SNTRUP = Ntru.generateKeyPair(NtruParameterSpec.SNTRUP761);
  static final byte[] MESSAGE = {1, 2, 3};

  private static final int AES_KEY_LENGTH = 32;
  private static final List<Named<KeyPair>> KEYS = generate();

  private Families() {}

  static List<Named<KeyPair>> all() {
    return KEYS;
  }

  static List<Named<KeyPair>> ciphers() {
    return KEYS.stream().filter(keys -> isCipher(keys.getPayload().getPublic())).toList();
  }

  /** Asserts that the keys, whatever their classes, work as the two halves of {@code original}. */
  static void assertWorkAs(KeyPair original, PublicKey publicKey, PrivateKey privateKey)
      throws GeneralSecurityException {
    assertPair(isCipher(original.getPublic()), publicKey, original.getPrivate());
    assertPair(isCipher(original.getPublic()), original.getPublic(), privateKey);
  }

  static void assertSame(KeyPair original, KeyPair read) {
    assertThat(read.getPublic()).isEqualTo(original.getPublic());
    assertThat(read.getPrivate()).isEqualTo(original.getPrivate());
  }

  private static void assertPair(boolean isCipher, PublicKey publicKey, PrivateKey privateKey)
      throws GeneralSecurityException {
    if (isCipher) {
      assertThat(Ntru.decrypt(privateKey, Ntru.encrypt(publicKey, MESSAGE))).isEqualTo(MESSAGE);
    } else {
      Encapsulation sent = Ntru.encapsulate(publicKey);
      assertThat(Ntru.decapsulate(privateKey, sent.ciphertext())).isEqualTo(sent.secret());
    }
  }

  private static boolean isCipher(PublicKey key) {
    return ((NtruPublicKey) key).getParams().maxMessageLength() > 0;
  }

  private static List<Named<KeyPair>> generate() {
    Set<String> seen = new HashSet<>();
    return NtruParameterSpec.values().stream()
        .filter(set -> set.maxMessageLength() == 0 || set.maxMessageLength() >= AES_KEY_LENGTH)
        .filter(set -> ParameterSets.named(set.getName()).weakness().isEmpty())
        .filter(set -> seen.add(set.getName().replaceFirst("[-\\d].*", "") + set.status()))
        .map(set -> Named.of(set.getName(), Ntru.generateKeyPair(set)))
        .toList();
  }
}
