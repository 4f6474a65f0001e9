package org.ntrujca.kat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Providers;
import org.ntrujca.support.ReplayRandom;
import org.ntrujca.support.Vector;
import org.ntrujca.support.Vectors;

/** The outputs of jNeo, whose keys are the reference library's less one byte. */
class JNeoVectorsTest {
  static List<Vector> vectors() {
    return Vectors.of("jneo");
  }

  static Stream<Arguments> records() {
    return Providers.cross(List.of(Backend.values()), vectors());
  }

  @ParameterizedTest
  @MethodSource("records")
  void recordsDecryptAndAreReproducedFromTheirSalts(Backend backend, Vector vector)
      throws Exception {
    byte[] pk = vector.bytes("pk");
    PublicKey publicKey = Providers.importPublic(backend, vector.set(), pk);
    PrivateKey key = Providers.importPrivate(backend, vector.set(), vector.bytes("sk"), null);

    assertThat(Providers.decrypt(backend, key, vector.bytes("ct"))).isEqualTo(vector.bytes("msg"));
    assertThat(
            Providers.encrypt(
                backend, publicKey, vector.bytes("msg"), ReplayRandom.saltsOf(vector)))
        .isEqualTo(vector.bytes("ct"));
    assertThat(Providers.importPrivate(backend, vector.set(), vector.bytes("sk"), pk))
        .isEqualTo(key);
    assertThat(Providers.raw(publicKey))
        .hasSize(pk.length + 1)
        .startsWith(1, 3)
        .endsWith(Arrays.copyOfRange(pk, 1, pk.length));
  }

  @ParameterizedTest
  @MethodSource("vectors")
  void otherLengthsAndTagsAreRefused(Vector vector) {
    Backend backend = Backend.JAVA;
    byte[] pk = vector.bytes("pk");
    byte[] sk = vector.bytes("sk");
    byte[] reservedTag = sk.clone();
    reservedTag[0] = (byte) 0xfe;

    for (byte[] bad :
        List.of(Arrays.copyOf(pk, pk.length + 1), Arrays.copyOf(pk, pk.length - 1), sk)) {
      assertThatThrownBy(() -> Providers.importPublic(backend, vector.set(), bad))
          .isInstanceOf(InvalidKeySpecException.class);
    }
    for (byte[] bad : List.of(Arrays.copyOf(sk, sk.length + 1), reservedTag, pk)) {
      assertThatThrownBy(() -> Providers.importPrivate(backend, vector.set(), bad, null))
          .isInstanceOf(InvalidKeySpecException.class);
    }
  }
}
