package org.ntrujca.kat.dialect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.crypto.BadPaddingException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.kat.Providers;
import org.ntrujca.params.DialectSet;
import org.ntrujca.scheme.Backend;
import org.ntrujca.testkit.ReplayRandom;
import org.ntrujca.testkit.Vector;

/** Every record of the three libraries, through the public API, on every multiplier. */
class DialectVectorsTest {
  private static final List<Vector> VECTORS = Dialects.vectors();

  private static Stream<Arguments> where(Predicate<Vector> filter) {
    return Providers.cross(List.of(Backend.values()), VECTORS.stream().filter(filter).toList());
  }

  static Stream<Arguments> valid() {
    return where(Vector::isValid);
  }

  static Stream<Arguments> invalid() {
    return where(vector -> !vector.isValid());
  }

  @Test
  void everySetHasVectors() {
    assertThat(VECTORS.stream().map(Vector::set).distinct())
        .hasSize(35)
        .containsExactlyInAnyOrderElementsOf(
            DialectSet.ALL.stream().map(DialectSet::name).toList());
  }

  @ParameterizedTest
  @MethodSource("valid")
  void validRecordsDecryptAndAreReproducedFromTheirSalts(Backend backend, Vector vector)
      throws Exception {
    PrivateKey privateKey = Dialects.privateKey(backend, vector);
    assertThat(Providers.raw(privateKey)).isEqualTo(vector.bytes("sk"));
    assertThat(Providers.decrypt(backend, privateKey, vector.bytes("ct")))
        .isEqualTo(vector.bytes("msg"));

    PublicKey publicKey = Providers.importPublic(backend, vector.set(), vector.bytes("pk"));
    assertThat(Providers.raw(publicKey)).isEqualTo(vector.bytes("pk"));
    ReplayRandom salts = ReplayRandom.saltsOf(vector);
    assertThat(Providers.encrypt(backend, publicKey, vector.bytes("msg"), salts))
        .isEqualTo(vector.bytes("ct"));
    assertThat(salts.remaining()).isZero();
  }

  @ParameterizedTest
  @MethodSource("invalid")
  void invalidRecordsAreRefused(Backend backend, Vector vector) throws Exception {
    PrivateKey key = Dialects.privateKey(backend, vector);
    assertThatThrownBy(() -> Providers.decrypt(backend, key, vector.bytes("ct")))
        .isExactlyInstanceOf(BadPaddingException.class);
  }
}
