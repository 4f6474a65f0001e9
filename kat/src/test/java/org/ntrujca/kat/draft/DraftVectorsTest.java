package org.ntrujca.kat.draft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.kat.Providers;
import org.ntrujca.params.DraftSet;
import org.ntrujca.scheme.Backend;
import org.ntrujca.testkit.ReplayRandom;
import org.ntrujca.testkit.Vector;

/** Every record of the designers' program, through the public API, on every multiplier. */
class DraftVectorsTest {
  private static Stream<Arguments> where(boolean valid) {
    return Providers.cross(
        List.of(Backend.values()),
        Drafts.VECTORS.stream().filter(vector -> vector.isValid() == valid).toList());
  }

  static Stream<Arguments> valid() {
    return where(true);
  }

  static Stream<Arguments> invalid() {
    return where(false);
  }

  @Test
  void allTwelveSetsHaveVectors() {
    assertThat(Drafts.VECTORS.stream().map(Drafts::setOf).distinct())
        .hasSize(12)
        .containsExactlyInAnyOrderElementsOf(DraftSet.ALL);
  }

  @ParameterizedTest
  @MethodSource("valid")
  void validRecordsGiveTheirPublicKeyCiphertextAndMessage(Backend backend, Vector vector)
      throws Exception {
    NtruPrivateKey privateKey = Drafts.privateKey(backend, vector);
    assertThat(Providers.raw(privateKey)).isEqualTo(Drafts.rawPrivate(vector));
    assertThat(Providers.raw(privateKey.getPublicKey())).isEqualTo(vector.bytes("h"));
    assertThat(Providers.decrypt(backend, privateKey, vector.bytes("ct")))
        .isEqualTo(vector.bytes("msg"));

    PublicKey publicKey =
        Providers.importPublic(backend, Drafts.setOf(vector).name(), vector.bytes("h"));
    ReplayRandom salt = ReplayRandom.saltsOf(vector);
    assertThat(Providers.encrypt(backend, publicKey, vector.bytes("msg"), salt))
        .isEqualTo(vector.bytes("ct"));
    assertThat(salt.remaining()).isZero();
  }

  @ParameterizedTest
  @MethodSource("invalid")
  void invalidRecordsAreRefused(Backend backend, Vector vector) throws Exception {
    PrivateKey key = Drafts.privateKey(backend, vector);
    boolean wrongLength = vector.text("why").startsWith("check 1");
    assertThatThrownBy(() -> Providers.decrypt(backend, key, vector.bytes("ct")))
        .isExactlyInstanceOf(
            wrongLength ? IllegalBlockSizeException.class : BadPaddingException.class);
  }
}
