package org.ntrujca;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.ntrujca.Fixture.CIPHERTEXT;
import static org.ntrujca.Fixture.KEYS;
import static org.ntrujca.Fixture.MAX_MESSAGE;
import static org.ntrujca.Fixture.PROVIDER;
import static org.ntrujca.Fixture.decrypt;
import static org.ntrujca.Fixture.decryptor;
import static org.ntrujca.Fixture.encrypt;
import static org.ntrujca.Fixture.encryptor;
import static org.ntrujca.support.Seeded.bytes;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.spec.NamedParameterSpec;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.CipherInputStream;
import javax.crypto.CipherOutputStream;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.SealedObject;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.support.Vector;
import org.ntrujca.support.Vectors;

/** {@code NTRUSVES} as a {@code Cipher}: pieces, streams, errors and wrapping. */
class CipherTest {
  @Property(tries = 100, seed = "1")
  void piecesOfAnySizeMakeOneMessage(
      @ForAll @IntRange(max = MAX_MESSAGE) int length,
      @ForAll @IntRange(min = 1, max = 1100) int pieceSize)
      throws Exception {
    byte[] ciphertext = inPieces(encryptor(), bytes(length), 1 + pieceSize % 50);
    assertThat(inPieces(decryptor(), ciphertext, pieceSize)).isEqualTo(bytes(length));
  }

  private static byte[] inPieces(Cipher cipher, byte[] input, int size) throws Exception {
    int offset = 0;
    for (; offset + size <= input.length; offset += size) {
      assertThat(cipher.update(input, offset, size)).isEmpty();
    }
    return cipher.doFinal(input, offset, input.length - offset);
  }

  @Test
  void eachEncryptionTakesAFreshSalt() throws Exception {
    Cipher cipher = encryptor();
    assertThat(cipher.doFinal(bytes(5))).isNotEqualTo(cipher.doFinal(bytes(5)));
  }

  @Test
  void aShortMessageAfterALongOneCarriesNothingOfIt() throws Exception {
    Cipher cipher = encryptor();
    cipher.doFinal(bytes(MAX_MESSAGE));
    assertThat(decrypt(cipher.doFinal(bytes(3)))).isEqualTo(bytes(3));
  }

  @Test
  void aLongMessageIsRefusedWithBothSizesAndTheWayOut() throws Exception {
    Cipher cipher = encryptor();
    cipher.update(bytes(100));
    assertThatThrownBy(() -> cipher.doFinal(bytes(7)))
        .isInstanceOf(IllegalBlockSizeException.class)
        .hasMessageContainingAll("107", "106", "NTRUStream");
    assertThat(decrypt(cipher.doFinal(bytes(7)))).isEqualTo(bytes(7));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 1021, 1023, 100_000})
  void aCiphertextOfTheWrongLengthIsRefusedWithBothSizes(int length) throws Exception {
    Cipher cipher = decryptor();
    cipher.update(Arrays.copyOf(encrypt(bytes(5)), length));
    assertThatThrownBy(cipher::doFinal)
        .isInstanceOf(IllegalBlockSizeException.class)
        .hasMessageContainingAll(" " + length + " ", "1022");
    assertThat(cipher.doFinal(encrypt(bytes(5)))).isEqualTo(bytes(5));
  }

  @Test
  void everyKindOfBadCiphertextGivesOneAndTheSameError() throws Exception {
    List<Vector> bad =
        Vectors.of("eess1", "ees743ep1").stream()
            .filter(vector -> !vector.isValid() && !vector.text("why").startsWith("C1"))
            .toList();
    assertThat(bad.stream().map(vector -> vector.text("why").substring(0, 2)))
        .contains("C2", "C3", "C4", "C5", "C6", "C7", "C8");
    assertThat(bad.stream().map(CipherTest::describeRefusal).distinct()).hasSize(1);
  }

  private static List<Object> describeRefusal(Vector vector) {
    Throwable refusal =
        catchThrowable(
            () -> {
              var spec = new NtruPrivateKeySpec(NtruParameterSpec.EES743EP1, vector.bytes("sk"));
              Fixture.cipher(Cipher.DECRYPT_MODE, Fixture.factory().generatePrivate(spec))
                  .doFinal(vector.bytes("ct"));
            });
    assertThat(refusal).isExactlyInstanceOf(BadPaddingException.class).hasNoCause();
    return List.of(refusal.getMessage(), List.of(refusal.getStackTrace()));
  }

  @Test
  void aCipherWorksAfterABadCiphertext() throws Exception {
    Cipher cipher = decryptor();
    assertThatThrownBy(() -> cipher.doFinal(new byte[CIPHERTEXT]))
        .isInstanceOf(BadPaddingException.class);
    assertThat(cipher.doFinal(encrypt(bytes(9)))).isEqualTo(bytes(9));
  }

  @Test
  void initForgetsEarlierPieces() throws Exception {
    Cipher cipher = encryptor();
    cipher.update(bytes(50));
    cipher.init(Cipher.ENCRYPT_MODE, KEYS.getPublic());
    assertThat(decrypt(cipher.doFinal())).isEmpty();
  }

  @Test
  void theJdksStreamsCarryAMessage() throws Exception {
    ByteArrayOutputStream sink = new ByteArrayOutputStream();
    try (OutputStream out = new CipherOutputStream(sink, encryptor())) {
      out.write(bytes(MAX_MESSAGE));
    }
    assertThat(new CipherInputStream(new ByteArrayInputStream(sink.toByteArray()), decryptor()))
        .hasBinaryContent(bytes(MAX_MESSAGE));
  }

  @Test
  void aLongMessageFailsLoudlyInCipherOutputStreamAndNoPartIsWritten() throws Exception {
    ByteArrayOutputStream sink = new ByteArrayOutputStream();
    Cipher cipher = encryptor();
    OutputStream out = new CipherOutputStream(sink, cipher);
    out.write(bytes(MAX_MESSAGE));
    assertThatThrownBy(() -> out.write(0))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContainingAll("107", "106", "NTRUStream");
    assertThatThrownBy(() -> out.write(0)).isInstanceOf(IllegalStateException.class);
    assertThatThrownBy(out::close).isInstanceOf(IOException.class);
    assertThat(sink.size()).isZero();
    assertThat(decrypt(cipher.doFinal(bytes(4)))).isEqualTo(bytes(4));
  }

  @Test
  void aWholeNewMessageMayFollowARefusedPiece() throws Exception {
    Cipher cipher = encryptor();
    assertThatThrownBy(() -> cipher.update(bytes(107))).isInstanceOf(IllegalStateException.class);
    assertThat(decrypt(cipher.doFinal(bytes(4)))).isEqualTo(bytes(4));
  }

  @Test
  void cipherInputStreamReportsABadCiphertext() throws Exception {
    var in = new CipherInputStream(new ByteArrayInputStream(new byte[CIPHERTEXT]), decryptor());
    assertThatThrownBy(in::readAllBytes).isInstanceOf(IOException.class);
  }

  @Test
  void aNullSecureRandomMeansTheDefault() throws Exception {
    Cipher cipher = Cipher.getInstance("NTRUSVES", PROVIDER);
    cipher.init(Cipher.ENCRYPT_MODE, KEYS.getPublic(), (SecureRandom) null);
    assertThat(decrypt(cipher.doFinal(bytes(8)))).isEqualTo(bytes(8));
  }

  @Test
  void aTinyObjectCanBeSealedButASerialisedAesKeyCannot() throws Exception {
    assertThat(new SealedObject("tiny", encryptor()).getObject(decryptor())).isEqualTo("tiny");
    assertThatThrownBy(() -> new SealedObject(new SecretKeySpec(bytes(32), "AES"), encryptor()))
        .isInstanceOf(IllegalBlockSizeException.class);
  }

  @Test
  void secretPublicAndPrivateKeysSurviveWrapping() throws Exception {
    Cipher wrap = Fixture.cipher(Cipher.WRAP_MODE, KEYS.getPublic());
    Cipher unwrap = Fixture.cipher(Cipher.UNWRAP_MODE, KEYS.getPrivate());
    SecretKeySpec aes = new SecretKeySpec(bytes(32), "AES");
    KeyPair pair = KeyPairGenerator.getInstance("X25519").generateKeyPair();

    assertThat(unwrap.unwrap(wrap.wrap(aes), "AES", Cipher.SECRET_KEY)).isEqualTo(aes);
    assertThat(unwrap.unwrap(wrap.wrap(pair.getPublic()), "X25519", Cipher.PUBLIC_KEY))
        .isEqualTo(pair.getPublic());
    assertThat(unwrap.unwrap(wrap.wrap(pair.getPrivate()), "X25519", Cipher.PRIVATE_KEY))
        .isEqualTo(pair.getPrivate());
    assertThatThrownBy(() -> wrap.wrap(KEYS.getPublic()))
        .isInstanceOf(IllegalBlockSizeException.class);
  }

  @Test
  void unwrapDoesNotTellABadCiphertextFromOneThatHoldsNoKey() throws Exception {
    Cipher unwrap = Fixture.cipher(Cipher.UNWRAP_MODE, KEYS.getPrivate());
    List<Throwable> refusals =
        Stream.of(new byte[CIPHERTEXT], encrypt(new byte[0]))
            .map(bad -> catchThrowable(() -> unwrap.unwrap(bad, "AES", Cipher.SECRET_KEY)))
            .toList();
    assertThat(refusals.get(0)).isExactlyInstanceOf(InvalidKeyException.class).hasNoCause();
    assertThat(refusals.get(1)).hasToString(refusals.get(0).toString()).hasNoCause();
    assertThatThrownBy(() -> unwrap.unwrap(new byte[3], "AES", Cipher.SECRET_KEY))
        .isInstanceOf(InvalidKeyException.class);
  }

  @Test
  void theWrongKindOfKeyIsRefusedByName() throws Exception {
    assertThatThrownBy(() -> Fixture.cipher(Cipher.ENCRYPT_MODE, KEYS.getPrivate()))
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContaining("public key, not a private key");
    assertThatThrownBy(() -> Fixture.cipher(Cipher.DECRYPT_MODE, KEYS.getPublic()))
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContaining("private key, not a public key");
    KeyPair other = KeyPairGenerator.getInstance("X25519").generateKeyPair();
    assertThatThrownBy(() -> Fixture.cipher(Cipher.ENCRYPT_MODE, other.getPublic()))
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContaining("Not an NTRU key");
    assertThatThrownBy(() -> Fixture.cipher(Cipher.ENCRYPT_MODE, null))
        .isInstanceOf(InvalidKeyException.class);
  }

  @Test
  void parametersCanOnlyRepeatTheKeysSet() throws Exception {
    Cipher cipher = encryptor();
    cipher.init(Cipher.ENCRYPT_MODE, KEYS.getPublic(), new NamedParameterSpec("EES743EP1"));
    assertThat(cipher.getParameters()).isNull();
    for (var params : List.of(NtruParameterSpec.EES443EP1, new IvParameterSpec(bytes(16)))) {
      assertThatThrownBy(() -> cipher.init(Cipher.ENCRYPT_MODE, KEYS.getPublic(), params))
          .isInstanceOf(InvalidAlgorithmParameterException.class);
    }
  }
}
