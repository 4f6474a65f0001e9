package org.ntrujca.kat.sntrup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.security.GeneralSecurityException;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.family.prime.SntrupSet;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Backends;
import org.ntrujca.scheme.DecapsulationKey;
import org.ntrujca.scheme.EncapsulationKey;
import org.ntrujca.support.ReplayRandom;
import org.ntrujca.support.Vector;
import org.ntrujca.support.Vectors;

/** The outputs of the designers' reference code, on both kernels. */
class SntrupVectorsTest {
  static Stream<Arguments> records() {
    return SntrupSet.ALL.stream()
        .flatMap(
            set ->
                Vectors.of("sntrup", set.name()).stream()
                    .flatMap(
                        vector ->
                            Backends.KERNELS.stream()
                                .map(backend -> arguments(vector, backend, set))));
  }

  static Stream<Arguments> recordsWithRandomBytes() {
    return records().filter(record -> ((Vector) record.get()[0]).has("keygen_random"));
  }

  @ParameterizedTest(name = "{0} on {1}")
  @MethodSource("recordsWithRandomBytes")
  void keyGenerationGivesTheReferenceKeys(Vector vector, Backend backend, SntrupSet set)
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
  @MethodSource("recordsWithRandomBytes")
  void encapsulationGivesTheReferenceCiphertextAndSecret(
      Vector vector, Backend backend, SntrupSet set) throws GeneralSecurityException {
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
      Vector vector, Backend backend, SntrupSet set) throws GeneralSecurityException {
    DecapsulationKey key =
        (DecapsulationKey)
            set.scheme()
                .importPrivate(
                    vector.bytes("sk"), vector.bytes("pk"), Backends.require(backend).multiplier());

    assertThat(key.decapsulate(vector.bytes("ct"), backend.multiplier()))
        .isEqualTo(vector.has("ss") ? vector.bytes("ss") : null);
  }
}
