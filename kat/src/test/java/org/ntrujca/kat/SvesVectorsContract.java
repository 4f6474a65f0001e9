package org.ntrujca.kat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Providers;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.support.ReplayRandom;
import org.ntrujca.support.Vector;

/** Every record of one family of SVES sets, through the public API, on every multiplier. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class SvesVectorsContract {
  /** Under our names for their sets, with the fields {@code sk}, {@code pk} and {@code ct}. */
  protected final List<Vector> vectors;

  protected SvesVectorsContract(List<Vector> vectors) {
    this.vectors = vectors;
  }

  /** Most formats need no public half. */
  protected PrivateKey privateKey(Backend backend, Vector vector) throws GeneralSecurityException {
    return Providers.importPrivate(backend, vector.set(), vector.bytes("sk"), null);
  }

  protected final Stream<Arguments> where(Predicate<Vector> filter) {
    return Providers.cross(List.of(Backend.values()), vectors.stream().filter(filter).toList());
  }

  protected final Stream<Arguments> valid() {
    return where(Vector::isValid);
  }

  protected final Stream<Arguments> invalid() {
    return where(vector -> !vector.isValid());
  }

  @ParameterizedTest
  @MethodSource("valid")
  protected void validRecordsDecryptAndAreReproducedFromTheirSalts(Backend backend, Vector vector)
      throws GeneralSecurityException {
    PrivateKey privateKey = privateKey(backend, vector);
    PublicKey publicKey = Providers.importPublic(backend, vector.set(), vector.bytes("pk"));
    assertThat(Providers.raw(privateKey)).isEqualTo(vector.bytes("sk"));
    assertThat(Providers.raw(publicKey)).isEqualTo(vector.bytes("pk"));
    assertThat(((NtruPrivateKey) privateKey).getPublicKey()).isEqualTo(publicKey);

    assertThat(Providers.decrypt(backend, privateKey, vector.bytes("ct")))
        .isEqualTo(vector.bytes("msg"));

    ReplayRandom salts = ReplayRandom.saltsOf(vector);
    assertThat(Providers.encrypt(backend, publicKey, vector.bytes("msg"), salts))
        .isEqualTo(vector.bytes("ct"));
    assertThat(salts.remaining()).isZero();
  }

  @ParameterizedTest
  @MethodSource("invalid")
  protected void invalidRecordsAreRefused(Backend backend, Vector vector)
      throws GeneralSecurityException {
    PrivateKey key = privateKey(backend, vector);
    byte[] ciphertext = vector.bytes("ct");
    boolean fits = ciphertext.length == NtruParameterSpec.forName(vector.set()).ciphertextLength();
    assertThatThrownBy(() -> Providers.decrypt(backend, key, ciphertext))
        .isExactlyInstanceOf(fits ? BadPaddingException.class : IllegalBlockSizeException.class);
  }
}
