package org.ntrujca.kernels.schemes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ntrujca.spec.NtruParameterSpec.EES443EP1;
import static org.ntrujca.spec.NtruParameterSpec.SNTRUP653;
import static org.ntrujca.spec.NtruParameterSpec.SNTRUP761;

import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.NamedParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.crypto.BadPaddingException;
import javax.crypto.DecapsulateException;
import javax.crypto.KEM;
import javax.crypto.SecretKey;
import javax.crypto.spec.IvParameterSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.Encapsulation;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.interfaces.NtruPublicKey;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Kems;
import org.ntrujca.kernels.Providers;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.scheme.SetStatus;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.support.ReplayRandom;
import org.ntrujca.support.Vector;

/** The KEMs through the JCA and the facade. */
class KemServiceTest {
  private static final String SETS = "org.ntrujca.kernels.Kems#ALL";
  private static final NtruProvider PROVIDER = new NtruProvider();
  private static final KeyPair KEYS = Ntru.generateKeyPair(SNTRUP761);

  @ParameterizedTest
  @FieldSource(SETS)
  void aSetAnswersToItsNameAndBothFormsOfItsOid(ParameterSet set) throws GeneralSecurityException {
    String oid = set.syntax().oid();
    for (String name : List.of(set.name(), oid, "OID." + oid)) {
      KeyPair keys = KeyPairGenerator.getInstance(name, PROVIDER).generateKeyPair();
      KEM kem = KEM.getInstance(name, PROVIDER);
      KEM.Encapsulator sender = kem.newEncapsulator(keys.getPublic());
      KEM.Decapsulator receiver = kem.newDecapsulator(keys.getPrivate());
      KEM.Encapsulated sent = sender.encapsulate();

      assertThat(setOf(keys)).isEqualTo(set.name());
      assertThat(keys.getPrivate().getAlgorithm()).isEqualTo(set.algorithm());
      assertThat(receiver.decapsulate(sent.encapsulation())).isEqualTo(sent.key());
      assertThat(sent.key().getAlgorithm()).isEqualTo("Generic");
      assertThat(sent.key().getEncoded())
          .hasSize(sender.secretSize())
          .hasSize(receiver.secretSize());
      assertThat(sent.encapsulation())
          .hasSize(sender.encapsulationSize())
          .hasSize(receiver.encapsulationSize());
      assertThat(sent.params()).isNull();
    }
  }

  @ParameterizedTest
  @FieldSource(SETS)
  void knownAnswersHoldThroughTheServiceAndTheFacade(ParameterSet set)
      throws GeneralSecurityException {
    for (Vector vector : Kems.vectors(set)) {
      PrivateKey key =
          KeyFactory.getInstance(set.algorithm(), PROVIDER)
              .generatePrivate(
                  new NtruPrivateKeySpec(new NamedParameterSpec(set.name()), vector.bytes("sk")));
      KEM.Decapsulator receiver = KEM.getInstance(set.algorithm(), PROVIDER).newDecapsulator(key);
      byte[] ciphertext = vector.bytes("ct");
      if (vector.has("ss")) {
        assertThat(receiver.decapsulate(ciphertext).getEncoded()).isEqualTo(vector.bytes("ss"));
        assertThat(Ntru.decapsulate(key, ciphertext)).isEqualTo(vector.bytes("ss"));
      } else {
        assertThatThrownBy(() -> receiver.decapsulate(ciphertext))
            .isInstanceOf(DecapsulateException.class)
            .hasMessage("Decapsulation failed")
            .hasNoCause();
        assertThatThrownBy(() -> Ntru.decapsulate(key, ciphertext))
            .isInstanceOf(BadPaddingException.class)
            .hasMessage("Decapsulation failed");
      }
    }
  }

  @ParameterizedTest
  @FieldSource("org.ntrujca.kernels.Backends#KERNELS")
  void oneSeedFromTheCallerFixesKeysAndCiphertextsOnEveryKernel(Backend backend)
      throws GeneralSecurityException {
    byte[] seed = new byte[32];
    KeyPairGenerator generator = KeyPairGenerator.getInstance("SNTRUP", Providers.of(backend));
    generator.initialize(SNTRUP653, new ReplayRandom(seed));
    KeyPair keys = generator.generateKeyPair();
    KEM.Encapsulated sent =
        KEM.getInstance("SNTRUP", Providers.of(backend))
            .newEncapsulator(keys.getPublic(), new ReplayRandom(seed))
            .encapsulate();
    Encapsulation again = Ntru.encapsulate(keys.getPublic(), new ReplayRandom(seed));

    assertThat(keys.getPrivate())
        .isEqualTo(Ntru.generateKeyPair(SNTRUP653, new ReplayRandom(seed)).getPrivate());
    assertThat(sent.encapsulation()).isEqualTo(again.ciphertext());
    assertThat(sent.key().getEncoded()).isEqualTo(again.secret());
  }

  @Test
  void everyFlippedByteOfThePapersCiphertextIsRejected() throws GeneralSecurityException {
    KeyPair keys = Ntru.generateKeyPair(NtruParameterSpec.forName("sntrup4591761"));
    Encapsulation sent = Ntru.encapsulate(keys.getPublic());
    for (int i = 0; i < sent.ciphertext().length; i++) {
      byte[] changed = sent.ciphertext();
      changed[i] ^= (byte) (1 << (i % 8));
      assertThatThrownBy(() -> Ntru.decapsulate(keys.getPrivate(), changed))
          .isInstanceOf(BadPaddingException.class);
    }
  }

  @Test
  void everyFlippedByteOfARound3CiphertextGivesAnotherSecret() throws GeneralSecurityException {
    Encapsulation sent = Ntru.encapsulate(KEYS.getPublic());
    Set<String> secrets = new HashSet<>(Set.of(Arrays.toString(sent.secret())));
    for (int i = 0; i < SNTRUP761.ciphertextLength(); i++) {
      byte[] changed = sent.ciphertext();
      changed[i] ^= (byte) (1 << (i % 8));
      secrets.add(Arrays.toString(Ntru.decapsulate(KEYS.getPrivate(), changed)));
    }
    assertThat(secrets).hasSize(1 + SNTRUP761.ciphertextLength());
  }

  @ParameterizedTest
  @CsvSource({"SNTRUP, sntrup761", "NTRULPRime, ntrulpr761", "NTRUKEM, ntruhps2048677"})
  void theDefaultAndTheSizesSelectStandardSets(String algorithm, String byDefault)
      throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm, PROVIDER);
    assertThat(setOf(generator.generateKeyPair())).isEqualTo(byDefault);
    List<ParameterSet> sets =
        Kems.ALL.stream()
            .filter(set -> set.algorithm().equals(algorithm) && set.status() == SetStatus.STANDARD)
            .toList();
    assertThat(sets).hasSize(6);
    for (ParameterSet set : sets) {
      generator.initialize(set.ring().n());
      KeyPair keys = generator.generateKeyPair();
      byte[] message = {1, 2, 3};
      assertThat(setOf(keys)).isEqualTo(set.name());
      assertThat(Ntru.open(keys.getPrivate(), Ntru.seal(keys.getPublic(), message, null), null))
          .isEqualTo(message);
    }
    assertThatThrownBy(() -> generator.initialize(743))
        .isInstanceOf(InvalidParameterException.class);
  }

  @Test
  void theServicesOfOneSetRefuseAnother() throws GeneralSecurityException {
    KEM kem = KEM.getInstance("sntrup4591761", PROVIDER);
    KeyFactory factory = KeyFactory.getInstance("sntrup653", PROVIDER);
    KeyPairGenerator generator = KeyPairGenerator.getInstance("sntrup653", PROVIDER);
    X509EncodedKeySpec encoded = new X509EncodedKeySpec(KEYS.getPublic().getEncoded());

    assertThatThrownBy(() -> kem.newEncapsulator(KEYS.getPublic()))
        .isInstanceOf(InvalidKeyException.class);
    assertThatThrownBy(() -> kem.newDecapsulator(KEYS.getPrivate()))
        .isInstanceOf(InvalidKeyException.class);
    assertThatThrownBy(() -> factory.generatePublic(encoded))
        .isInstanceOf(InvalidKeySpecException.class);
    assertThatThrownBy(() -> generator.initialize(SNTRUP761))
        .isInstanceOf(InvalidAlgorithmParameterException.class);
  }

  @Test
  void keysOfOtherAlgorithmsAreRefused() throws GeneralSecurityException {
    KeyPair x25519 = KeyPairGenerator.getInstance("X25519").generateKeyPair();
    KeyPair otherKem = Ntru.generateKeyPair(NtruParameterSpec.NTRULPR761);
    assertThatThrownBy(() -> kem().newEncapsulator(otherKem.getPublic()))
        .isInstanceOf(InvalidKeyException.class);
    for (KeyPair keys : List.of(Ntru.generateKeyPair(EES443EP1), x25519, new KeyPair(null, null))) {
      assertThatThrownBy(() -> kem().newEncapsulator(keys.getPublic()))
          .isInstanceOf(InvalidKeyException.class);
      assertThatThrownBy(() -> kem().newDecapsulator(keys.getPrivate()))
          .isInstanceOf(InvalidKeyException.class);
      assertThatThrownBy(() -> Ntru.encapsulate(keys.getPublic()))
          .isInstanceOf(InvalidKeyException.class);
    }
    assertThatThrownBy(() -> Ntru.encrypt(KEYS.getPublic(), new byte[1]))
        .isInstanceOf(InvalidKeyException.class);
  }

  @Test
  void theOnlyParameterIsTheKeysOwnSet() throws GeneralSecurityException {
    KEM.Encapsulated sent = kem().newEncapsulator(KEYS.getPublic(), SNTRUP761, null).encapsulate();
    KEM.Decapsulator receiver =
        kem().newDecapsulator(KEYS.getPrivate(), new NamedParameterSpec("SNTRUP761"));
    assertThat(receiver.decapsulate(sent.encapsulation())).isEqualTo(sent.key());

    assertThatThrownBy(() -> kem().newEncapsulator(KEYS.getPublic(), SNTRUP653, null))
        .isInstanceOf(InvalidAlgorithmParameterException.class);
    assertThatThrownBy(
            () -> kem().newDecapsulator(KEYS.getPrivate(), new IvParameterSpec(new byte[16])))
        .isInstanceOf(InvalidAlgorithmParameterException.class);
  }

  @Test
  void aRangeOfTheSecretBecomesAKeyOfTheNamedAlgorithm() throws GeneralSecurityException {
    KEM.Encapsulated sent = kem().newEncapsulator(KEYS.getPublic()).encapsulate(8, 24, "AES");
    SecretKey received =
        kem().newDecapsulator(KEYS.getPrivate()).decapsulate(sent.encapsulation(), 8, 24, "AES");
    byte[] whole = Ntru.decapsulate(KEYS.getPrivate(), sent.encapsulation());

    assertThat(received).isEqualTo(sent.key());
    assertThat(received.getAlgorithm()).isEqualTo("AES");
    assertThat(received.getEncoded()).isEqualTo(Arrays.copyOfRange(whole, 8, 24));
  }

  @Test
  void aBadRangeOrAlgorithmFailsAsTheJdkSpecifies() throws GeneralSecurityException {
    assertRequestFails(-1, 16, "AES", IndexOutOfBoundsException.class);
    assertRequestFails(0, 33, "AES", IndexOutOfBoundsException.class);
    assertRequestFails(17, 16, "AES", IndexOutOfBoundsException.class);
    assertRequestFails(16, 16, "AES", UnsupportedOperationException.class);
    assertRequestFails(0, 32, null, NullPointerException.class);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1038, 1040})
  void aCiphertextOfAnotherLengthIsRefusedWithBothLengths(int length) {
    assertThatThrownBy(() -> kem().newDecapsulator(KEYS.getPrivate()).decapsulate(new byte[length]))
        .isInstanceOf(DecapsulateException.class)
        .hasMessageContaining("1039 bytes, not " + length);
    assertThatThrownBy(() -> Ntru.decapsulate(KEYS.getPrivate(), new byte[length]))
        .isInstanceOf(BadPaddingException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sntrup653", "ntrulpr653", "ntruhps2048509"})
  void destroyingAKeyStopsItsDecapsulators(String set) throws Exception {
    KeyPair keys = Ntru.generateKeyPair(NtruParameterSpec.forName(set));
    KEM kem = KEM.getInstance(set, Providers.of(Backend.JAVA));
    KEM.Decapsulator receiver = kem.newDecapsulator(keys.getPrivate());
    byte[] ciphertext = Ntru.encapsulate(keys.getPublic()).ciphertext();
    keys.getPrivate().destroy();

    assertThatThrownBy(() -> receiver.decapsulate(ciphertext))
        .isInstanceOf(DecapsulateException.class)
        .hasMessageContaining("destroyed");
    assertThatThrownBy(() -> kem.newDecapsulator(keys.getPrivate()))
        .isInstanceOf(InvalidKeyException.class);
    assertThatThrownBy(() -> Ntru.decapsulate(keys.getPrivate(), ciphertext))
        .isInstanceOf(InvalidKeyException.class);
  }

  @ParameterizedTest
  @FieldSource("org.ntrujca.kernels.Backends#KERNELS")
  void threadsShareOneEncapsulatorAndOneDecapsulator(Backend backend) throws Exception {
    KEM kem = KEM.getInstance("SNTRUP", Providers.of(backend));
    KEM.Encapsulator sender = kem.newEncapsulator(KEYS.getPublic());
    KEM.Decapsulator receiver = kem.newDecapsulator(KEYS.getPrivate());
    Callable<SecretKey> roundTrip =
        () -> {
          KEM.Encapsulated sent = sender.encapsulate();
          assertThat(receiver.decapsulate(sent.encapsulation())).isEqualTo(sent.key());
          return sent.key();
        };

    Set<SecretKey> secrets = new HashSet<>();
    ExecutorService threads = Executors.newFixedThreadPool(4);
    try {
      for (Future<SecretKey> secret : threads.invokeAll(Collections.nCopies(400, roundTrip))) {
        secrets.add(secret.get());
      }
    } finally {
      threads.shutdown();
    }
    assertThat(secrets).hasSize(400);
  }

  @Test
  void anIndexMultiplierLeavesTheKemOnTheJavaKernel() {
    assertThat(Providers.of(Backend.PATTERN).multiplier(SNTRUP761)).isEqualTo("java");
  }

  private static void assertRequestFails(int from, int to, String algorithm, Class<?> failure)
      throws GeneralSecurityException {
    KEM.Encapsulator sender = kem().newEncapsulator(KEYS.getPublic());
    KEM.Decapsulator receiver = kem().newDecapsulator(KEYS.getPrivate());
    byte[] ciphertext = sender.encapsulate().encapsulation();

    assertThatThrownBy(() -> sender.encapsulate(from, to, algorithm)).isInstanceOf(failure);
    assertThatThrownBy(() -> receiver.decapsulate(ciphertext, from, to, algorithm))
        .isInstanceOf(failure);
  }

  private static KEM kem() throws GeneralSecurityException {
    return KEM.getInstance("SNTRUP", PROVIDER);
  }

  private static String setOf(KeyPair keys) {
    return ((NtruPublicKey) keys.getPublic()).getParams().getName();
  }
}
