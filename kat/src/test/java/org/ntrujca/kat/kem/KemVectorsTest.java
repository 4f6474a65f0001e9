package org.ntrujca.kat.kem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PublicKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Backends;
import org.ntrujca.kernels.Kems;
import org.ntrujca.kernels.Providers;
import org.ntrujca.scheme.DecapsulationKey;
import org.ntrujca.scheme.EncapsulationKey;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.support.ReplayRandom;
import org.ntrujca.support.Vector;

/** The outputs of the designers' reference code, on both kernels. */
class KemVectorsTest {
  static Stream<Arguments> records() {
    return Kems.ALL.stream()
        .flatMap(
            set ->
                Kems.vectors(set).stream()
                    .flatMap(
                        vector ->
                            Backends.KERNELS.stream()
                                .map(backend -> arguments(vector, backend, set))));
  }

  static Stream<Arguments> withKeyRandomness() {
    return recordsWith("keygen_random");
  }

  static Stream<Arguments> withSenderRandomness() {
    return recordsWith("encap_random");
  }

  static Stream<Arguments> withDer() {
    return recordsWith("pkcs8");
  }

  private static Stream<Arguments> recordsWith(String field) {
    return records().filter(record -> ((Vector) record.get()[0]).has(field));
  }

  @ParameterizedTest(name = "{0} on {1}")
  @MethodSource("withKeyRandomness")
  void keyGenerationGivesTheReferenceKeys(Vector vector, Backend backend, ParameterSet set)
      throws GeneralSecurityException {
    ReplayRandom random = new ReplayRandom(vector.bytes("keygen_random"));
    DecapsulationKey key =
        (DecapsulationKey)
            set.scheme().generate(random::nextBytes, Backends.require(backend).multiplier());

    assertThat(key.raw()).isEqualTo(vector.bytes("sk"));
    assertThat(key.publicHalf().raw()).isEqualTo(vector.bytes("pk"));
    assertThat(random.remaining()).isZero();
    assertThat(key.decapsulate(vector.bytes("ct"), backend.multiplier()))
        .isEqualTo(vector.bytes("ss"));
  }

  @ParameterizedTest(name = "{0} on {1}")
  @MethodSource("withSenderRandomness")
  void encapsulationGivesTheReferenceCiphertextAndSecret(
      Vector vector, Backend backend, ParameterSet set) throws GeneralSecurityException {
    ReplayRandom random = new ReplayRandom(vector.bytes("encap_random"));
    EncapsulationKey key = (EncapsulationKey) set.scheme().importPublic(vector.bytes("pk"));
    byte[] secret = new byte[EncapsulationKey.SECRET_LENGTH];

    assertThat(key.encapsulate(random::nextBytes, Backends.require(backend).multiplier(), secret))
        .isEqualTo(vector.bytes("ct"));
    assertThat(secret).isEqualTo(vector.bytes("ss"));
    assertThat(random.remaining()).isZero();
  }

  @ParameterizedTest(name = "{0} on {1}")
  @MethodSource("records")
  void decapsulationAcceptsAndRejectsAsTheReferenceDoes(
      Vector vector, Backend backend, ParameterSet set) throws GeneralSecurityException {
    DecapsulationKey key =
        (DecapsulationKey)
            set.scheme()
                .importPrivate(
                    vector.bytes("sk"), vector.bytes("pk"), Backends.require(backend).multiplier());

    assertThat(key.decapsulate(vector.bytes("ct"), backend.multiplier()))
        .isEqualTo(vector.has("ss") ? vector.bytes("ss") : null);
  }

  @ParameterizedTest(name = "{0} on {1}")
  @MethodSource("withDer")
  void keysAreEncodedAsBouncyCastleEncodesThem(Vector vector, Backend backend, ParameterSet set)
      throws GeneralSecurityException {
    KeyFactory factory = KeyFactory.getInstance(set.algorithm(), Providers.of(backend));
    PublicKey publicKey = factory.generatePublic(new X509EncodedKeySpec(vector.bytes("spki")));
    var key =
        (NtruPrivateKey) factory.generatePrivate(new PKCS8EncodedKeySpec(vector.bytes("pkcs8")));

    assertThat(factory.getKeySpec(key, NtruPrivateKeySpec.class).getEncoded())
        .isEqualTo(vector.bytes("sk"));
    assertThat(key.getEncoded()).isEqualTo(vector.bytes("pkcs8"));
    assertThat(key.getPublicKey()).isEqualTo(publicKey);
    assertThat(publicKey.getEncoded()).isEqualTo(vector.bytes("spki"));
  }
}
