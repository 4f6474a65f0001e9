package org.ntrujca.kat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.X509EncodedKeySpec;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.params.EessSet;
import org.ntrujca.scheme.Backend;
import org.ntrujca.testkit.ReplayRandom;
import org.ntrujca.testkit.Vector;
import org.ntrujca.testkit.Vectors;

/** Every record of the reference library, through the public API, on every multiplier. */
class EessVectorsTest {
  private static final List<Vector> VECTORS = Vectors.of("eess1");

  private static Stream<Arguments> where(Predicate<Vector> filter) {
    return Providers.cross(List.of(Backend.values()), VECTORS.stream().filter(filter).toList());
  }

  static Stream<Arguments> valid() {
    return where(Vector::isValid);
  }

  static Stream<Arguments> invalid() {
    return where(vector -> !vector.isValid());
  }

  static Stream<Arguments> seeded() {
    return where(vector -> vector.has("keyseed"));
  }

  static Stream<Vector> encoded() {
    return VECTORS.stream().filter(vector -> vector.has("spki"));
  }

  @Test
  void everySetOfTheStandardHasVectors() {
    assertThat(VECTORS.stream().map(Vector::set).distinct())
        .hasSize(18)
        .containsExactlyInAnyOrderElementsOf(
            EessSet.ALL.stream().filter(EessSet::isInStandard).map(EessSet::name).toList());
  }

  @ParameterizedTest
  @MethodSource("valid")
  void validRecordsDecryptAndAreReproducedFromTheirSalts(Backend backend, Vector vector)
      throws Exception {
    PrivateKey privateKey = privateKey(backend, vector);
    assertThat(Providers.raw(privateKey)).isEqualTo(vector.bytes("sk"));
    assertThat(Providers.decrypt(backend, privateKey, vector.bytes("ct")))
        .isEqualTo(vector.bytes("msg"));

    PublicKey publicKey = Providers.importPublic(backend, vector.set(), vector.bytes("pk"));
    ReplayRandom salts = ReplayRandom.saltsOf(vector);
    assertThat(Providers.encrypt(backend, publicKey, vector.bytes("msg"), salts))
        .isEqualTo(vector.bytes("ct"));
    assertThat(salts.remaining()).isZero();
  }

  @ParameterizedTest
  @MethodSource("invalid")
  void invalidRecordsAreRefused(Backend backend, Vector vector) throws Exception {
    PrivateKey key = privateKey(backend, vector);
    boolean wrongLength = vector.text("why").startsWith("C1");
    assertThatThrownBy(() -> Providers.decrypt(backend, key, vector.bytes("ct")))
        .isExactlyInstanceOf(
            wrongLength ? IllegalBlockSizeException.class : BadPaddingException.class);
  }

  @ParameterizedTest
  @MethodSource("seeded")
  void keysAreReproducedFromTheirSeeds(Backend backend, Vector vector) throws Exception {
    KeyPair pair =
        Providers.generate(backend, vector.set(), new ReplayRandom(vector.bytes("keyseed")));
    assertThat(Providers.raw(pair.getPublic())).isEqualTo(vector.bytes("pk"));
    assertThat(Providers.raw(pair.getPrivate())).isEqualTo(vector.bytes("sk"));
  }

  @ParameterizedTest
  @MethodSource("encoded")
  void subjectPublicKeyInfoMatchesInBothDirections(Vector vector) throws Exception {
    PublicKey key = Providers.importPublic(Backend.JAVA, vector.set(), vector.bytes("pk"));
    assertThat(key.getEncoded()).isEqualTo(vector.bytes("spki"));
    X509EncodedKeySpec spec = new X509EncodedKeySpec(vector.bytes("spki"));
    assertThat(Providers.factory(Backend.JAVA).generatePublic(spec)).isEqualTo(key);
  }

  private static PrivateKey privateKey(Backend backend, Vector vector) throws Exception {
    return Providers.importPrivate(backend, vector.set(), vector.bytes("sk"), null);
  }
}
