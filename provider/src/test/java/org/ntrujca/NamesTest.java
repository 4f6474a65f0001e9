package org.ntrujca;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ntrujca.Fixture.KEYS;
import static org.ntrujca.Fixture.PROVIDER;
import static org.ntrujca.Fixture.decrypt;
import static org.ntrujca.support.Seeded.bytes;

import java.lang.reflect.Field;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.crypto.Cipher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.interfaces.NtruPublicKey;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruParameterSpec.Status;

/** The names of services, transformations and sets. */
class NamesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "NTRUSVES",
        "ntruencrypt",
        "1.3.6.1.4.1.8342.1.1.1.1",
        "OID.1.3.6.1.4.1.8342.1.1.1.1",
        "2.25.282299265329613390352305812923096170982.1",
        "OID.2.25.282299265329613390352305812923096170982.2"
      })
  void everyAliasServesAllThreeServices(String name) {
    for (String type : List.of("Cipher", "KeyFactory", "KeyPairGenerator")) {
      assertThat(PROVIDER.getService(type, name).getAlgorithm()).isEqualTo("NTRUSVES");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "NTRU",
        "NTRU/ees743ep1/SVES",
        "ntruencrypt/EES743EP1/sves",
        "NTRUSVES/ECB/NoPadding",
        "NTRU/None/SVES"
      })
  void everyTransformationPads(String transformation) throws Exception {
    assertEncrypts(Cipher.getInstance(transformation, PROVIDER));
    assertEncrypts(Ntru.cipher(transformation));
  }

  @Test
  void theFacadeTakesTheTwoPartFormThatTheJdkRefuses() throws Exception {
    assertEncrypts(Ntru.cipher("NTRU/ees743ep1"));
    assertThatThrownBy(() -> Cipher.getInstance("NTRU/ees743ep1", PROVIDER))
        .isInstanceOf(NoSuchAlgorithmException.class);
  }

  private static void assertEncrypts(Cipher cipher) throws Exception {
    cipher.init(Cipher.ENCRYPT_MODE, KEYS.getPublic());
    assertThat(decrypt(cipher.doFinal(bytes(5)))).isEqualTo(bytes(5));
  }

  @ParameterizedTest
  @ValueSource(strings = {"NTRU/CBC/SVES", "NTRU/ECB/PKCS1Padding", "NTRU/ees1", "AES", "", "/"})
  void otherTransformationsAreRefused(String transformation) {
    assertThatThrownBy(() -> Ntru.cipher(transformation))
        .isInstanceOf(GeneralSecurityException.class);
  }

  @Test
  void aSetAsTheModeRefusesKeysOfOtherSets() throws Exception {
    Cipher cipher = Ntru.cipher("NTRU/ees443ep1");
    assertThatThrownBy(() -> cipher.init(Cipher.ENCRYPT_MODE, KEYS.getPublic()))
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContainingAll("ees443ep1", "ees743ep1");
  }

  @Test
  void theDefaultSetIsEes743ep1() throws Exception {
    assertThat(setOf(generator())).isSameAs(NtruParameterSpec.EES743EP1);
  }

  @ParameterizedTest
  @ValueSource(ints = {443, 587, 743})
  void aKeySizeSelectsAStandardSet(int size) throws Exception {
    KeyPairGenerator generator = generator();
    generator.initialize(size);
    assertThat(setOf(generator).getName()).isEqualTo("ees" + size + "ep1");
  }

  @Test
  void otherSizesAndNamesAreRefused() throws Exception {
    KeyPairGenerator generator = generator();
    assertThatThrownBy(() -> generator.initialize(401))
        .isInstanceOf(InvalidParameterException.class)
        .hasMessageContaining("[443, 587, 743]");
    assertThatThrownBy(() -> generator.initialize(NamedParameterSpec.X25519))
        .isInstanceOf(InvalidAlgorithmParameterException.class)
        .hasMessageContaining("X25519");
    assertThatThrownBy(() -> NtruParameterSpec.forName("ees1"))
        .isInstanceOf(InvalidParameterException.class);
  }

  @Test
  void exactlyTheStandardSetsHaveConstants() throws Exception {
    List<Object> constants = new ArrayList<>();
    for (Field field : NtruParameterSpec.class.getFields()) {
      if (field.getType() == NtruParameterSpec.class) {
        assertThat(field.get(null)).hasToString(field.getName().toLowerCase(Locale.ROOT));
        constants.add(field.get(null));
      }
    }
    assertThat(constants).containsExactlyInAnyOrderElementsOf(standardSets());
  }

  @ParameterizedTest
  @CsvSource({
    "EES743EP1, STANDARD, 1022, 106",
    "ees443ep1, STANDARD, 610, 49",
    "ees1499ep1, STANDARD, 2062, 247",
    "ees401ep1, LEGACY, 552, 60",
    "ntru743-flat, EXPERIMENTAL, 1022, 106"
  })
  void aSetKnowsItsStatusAndSizes(String name, Status status, int ciphertext, int message) {
    NtruParameterSpec set = NtruParameterSpec.forName(name);
    assertThat(List.of(set.status(), set.ciphertextLength(), set.maxMessageLength()))
        .isEqualTo(List.of(status, ciphertext, message));
  }

  static List<NtruParameterSpec> standardSets() {
    return NtruParameterSpec.values().stream().filter(s -> s.status() == Status.STANDARD).toList();
  }

  @ParameterizedTest
  @MethodSource("standardSets")
  void aStandardSetsNameMakesAndReadsItsKeys(NtruParameterSpec set) throws Exception {
    KeyPair keys = KeyPairGenerator.getInstance(set.getName(), PROVIDER).generateKeyPair();

    assertThat(((NtruPublicKey) keys.getPublic()).getParams()).isSameAs(set);
    for (String name : List.of(set.getName(), "NTRU")) {
      KeyFactory factory = KeyFactory.getInstance(name, PROVIDER);
      assertThat(factory.generatePublic(new X509EncodedKeySpec(keys.getPublic().getEncoded())))
          .isEqualTo(keys.getPublic());
      assertThat(factory.generatePrivate(new PKCS8EncodedKeySpec(keys.getPrivate().getEncoded())))
          .isEqualTo(keys.getPrivate());
    }
  }

  @Test
  void aCipherNamedAfterASetTakesOnlyThatSet() throws Exception {
    assertEncrypts(Cipher.getInstance("ees743ep1", PROVIDER));
    assertThatThrownBy(() -> assertEncrypts(Cipher.getInstance("ees443ep1", PROVIDER)))
        .isInstanceOf(InvalidKeyException.class);
  }

  @Test
  void theBareNameGeneratesTheDefaultSetOrAnyThatIsNamed() throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("NTRU", PROVIDER);
    assertThat(setOf(generator)).isSameAs(NtruParameterSpec.EES743EP1);

    generator.initialize(NtruParameterSpec.SNTRUP761);
    assertThat(setOf(generator)).isSameAs(NtruParameterSpec.SNTRUP761);
  }

  private static KeyPairGenerator generator() throws Exception {
    return KeyPairGenerator.getInstance("NTRUSVES", PROVIDER);
  }

  private static NtruParameterSpec setOf(KeyPairGenerator generator) {
    return ((NtruPublicKey) generator.generateKeyPair().getPublic()).getParams();
  }
}
