package org.ntrujca;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ntrujca.support.Seeded.bytes;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.AEADBadTagException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.spec.NtruParameterSpec;

/** Opening with several keys. */
class RotationTest {
  private static final int CHUNK = 65_536;
  private static final byte[] AAD = {1, 2, 3};

  private static final List<KeyPair> PAIRS =
      Stream.of("ees443ep1", "sntrup653", "ntruhps2048509", "ntrulpr653")
          .flatMap(set -> Stream.of(pair(set), pair(set), pair(set)))
          .toList();
  private static final List<PrivateKey> KEYS = PAIRS.stream().map(KeyPair::getPrivate).toList();

  @ParameterizedTest
  @ValueSource(ints = {0, 1, CHUNK, CHUNK + 1, 3 * CHUNK})
  void whicheverKeyFitsOpensTheMessage(int length, @TempDir Path folder) throws Exception {
    byte[] message = bytes(length);
    for (KeyPair pair : PAIRS) {
      byte[] sealed = Ntru.seal(pair.getPublic(), message, AAD);
      Path copy = folder.resolve("copy " + PAIRS.indexOf(pair));

      assertThat(Ntru.open(KEYS, sealed, AAD)).isEqualTo(message);
      assertThat(decrypting(KEYS, sealed).readAllBytes()).isEqualTo(message);
      Ntru.open(KEYS, Files.write(folder.resolve("sealed"), sealed), copy, AAD);
      assertThat(copy).hasBinaryContent(message);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ees443ep1", "sntrup653"})
  void wrongKeysOfTheRightSetYieldNothing(String set) throws Exception {
    byte[] sealed = Ntru.seal(pair(set).getPublic(), bytes(2 * CHUNK), AAD);
    byte[] buffer = new byte[CHUNK];

    assertThatThrownBy(() -> Ntru.open(KEYS, sealed, AAD))
        .isInstanceOf(AEADBadTagException.class)
        .hasMessageStartingWith("The stream does not open");
    assertThatThrownBy(() -> decrypting(KEYS, sealed).read(buffer))
        .hasCauseInstanceOf(AEADBadTagException.class);
    assertThat(buffer).containsOnly(0);
  }

  @Test
  void theErrorNamesTheSetThatIsNeeded() throws Exception {
    byte[] sealed = Ntru.seal(pair("ees587ep1").getPublic(), bytes(5), AAD);
    List<PrivateKey> keys = KEYS.subList(0, 4);
    String error =
        "The stream is for a key of ees587ep1, but the keys are of ees443ep1 and sntrup653";

    assertThatThrownBy(() -> Ntru.open(keys, sealed, AAD))
        .isInstanceOf(AEADBadTagException.class)
        .hasMessage(error);
    assertThatThrownBy(() -> decrypting(keys, sealed).read())
        .isInstanceOf(IOException.class)
        .hasMessage(error);
  }

  @Test
  void damageAfterTheFirstChunkIsNotBlamedOnTheKeys() throws Exception {
    byte[] sealed = Ntru.seal(PAIRS.get(4).getPublic(), bytes(2 * CHUNK), AAD);
    sealed[sealed.length - 1] ^= 1;

    assertThatThrownBy(() -> Ntru.open(KEYS, sealed, AAD))
        .hasMessageEndingWith("after 65536 bytes of plaintext");
  }

  @Test
  void everyStartOfAMessageIsRefused() throws Exception {
    byte[] sealed = Ntru.seal(PAIRS.get(10).getPublic(), bytes(5), AAD);
    for (int length = 0; length < sealed.length; length += length < 30 ? 1 : 59) {
      byte[] start = Arrays.copyOf(sealed, length);

      assertThatThrownBy(() -> Ntru.open(KEYS, start, AAD))
          .isInstanceOf(AEADBadTagException.class)
          .hasMessageContaining("cut short");
    }
  }

  @Test
  void aLegacyKeyIsPassedOverUnlessItIsAllThereIs() throws Exception {
    PrivateKey legacy = pair("ees401ep1").getPrivate();
    byte[] sealed = Ntru.seal(PAIRS.get(0).getPublic(), bytes(5), AAD);

    assertThat(Ntru.open(List.of(legacy, KEYS.get(0)), sealed, AAD)).isEqualTo(bytes(5));
    assertThatThrownBy(() -> Ntru.open(List.of(legacy), sealed, AAD))
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageEndingWith("ees401ep1 is legacy");
  }

  @Test
  void noKeyAForeignKeyAndADestroyedKeyAreRefusedAtOnce() throws Exception {
    PrivateKey foreign = KeyPairGenerator.getInstance("EC").generateKeyPair().getPrivate();
    PrivateKey destroyed = pair("sntrup653").getPrivate();
    destroyed.destroy();

    for (List<PrivateKey> keys :
        List.of(
            List.<PrivateKey>of(),
            List.of(KEYS.get(0), foreign),
            List.of(KEYS.get(0), destroyed))) {
      assertThatThrownBy(() -> decrypting(keys, new byte[0]))
          .isInstanceOf(InvalidKeyException.class);
    }
  }

  private static InputStream decrypting(List<PrivateKey> keys, byte[] sealed)
      throws InvalidKeyException {
    return Ntru.decrypting(keys, new ByteArrayInputStream(sealed), AAD);
  }

  private static KeyPair pair(String set) {
    return Ntru.generateKeyPair(NtruParameterSpec.forName(set));
  }
}
