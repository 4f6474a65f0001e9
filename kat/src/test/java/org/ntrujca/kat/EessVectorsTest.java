package org.ntrujca.kat;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.KeyPair;
import java.security.PublicKey;
import java.security.spec.X509EncodedKeySpec;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.family.sves.eess.EessSet;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Providers;
import org.ntrujca.support.ReplayRandom;
import org.ntrujca.support.Vector;
import org.ntrujca.support.Vectors;

/** The outputs of the reference library. */
class EessVectorsTest extends SvesVectorsContract {
  EessVectorsTest() {
    super(Vectors.of("eess1"));
  }

  Stream<Arguments> seeded() {
    return where(vector -> vector.has("keyseed"));
  }

  Stream<Vector> encoded() {
    return vectors.stream().filter(vector -> vector.has("spki"));
  }

  @Test
  void everySetOfTheStandardHasVectors() {
    assertThat(vectors.stream().map(Vector::set).distinct())
        .hasSize(18)
        .containsExactlyInAnyOrderElementsOf(
            EessSet.ALL.stream().filter(EessSet::isInStandard).map(EessSet::name).toList());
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
}
