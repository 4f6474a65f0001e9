package org.ntrujca.kernels.dialect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.KeyPair;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.family.sves.dialect.DialectSet;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Backends;
import org.ntrujca.kernels.Providers;
import org.ntrujca.support.ReplayRandom;
import org.ntrujca.support.Seeded;
import org.ntrujca.support.Vector;

/** What holds of the dialects' ciphertexts beyond the known answers. */
class DialectMessagesTest {
  static Stream<Arguments> everySet() {
    return Providers.cross(Backends.KERNELS, DialectSet.ALL);
  }

  /** One set for each layout, mask and kind of key. */
  static Stream<Arguments> eachKind() {
    return Providers.cross(
        Backends.KERNELS,
        Stream.of("libntru-ees401ep2", "bc-APR2011_439", "sf-APR2011_439_FAST")
            .map(Dialects::set)
            .toList());
  }

  private static Cipher decryptor(Backend backend, Vector vector) throws Exception {
    Cipher cipher = Cipher.getInstance("NTRUSVES", Providers.of(backend));
    cipher.init(Cipher.DECRYPT_MODE, Dialects.privateKey(backend, vector));
    return cipher;
  }

  private static KeyPair keys(String set) throws Exception {
    return Providers.generate(Backend.JAVA, set, Seeded.random(1));
  }

  private static byte[] roundTrip(Backend backend, KeyPair keys, byte[] message) throws Exception {
    byte[] ciphertext = Providers.encrypt(backend, keys.getPublic(), message, Seeded.random(2));
    return Providers.decrypt(backend, keys.getPrivate(), ciphertext);
  }

  @ParameterizedTest
  @MethodSource("everySet")
  void theAlterationsThatTheLibrariesOverlookAreRefused(Backend backend, DialectSet set)
      throws Exception {
    Vector vector = Dialects.vector(set.name());
    Cipher cipher = decryptor(backend, vector);
    byte[] valid = vector.bytes("ct");
    assertThatThrownBy(() -> cipher.doFinal(Arrays.copyOf(valid, valid.length + 1)))
        .isInstanceOf(IllegalBlockSizeException.class);
    assertThatThrownBy(() -> cipher.doFinal(Alterations.withSpareBit(valid)))
        .isInstanceOf(BadPaddingException.class);
    for (byte[] altered : Alterations.withOtherSpareTrit(set, valid)) {
      assertThatThrownBy(() -> cipher.doFinal(altered)).isInstanceOf(BadPaddingException.class);
    }
    assertThat(cipher.doFinal(valid)).isEqualTo(vector.bytes("msg"));
  }

  @ParameterizedTest
  @MethodSource("eachKind")
  void aStepInAnyCoefficientIsRefused(Backend backend, DialectSet set) throws Exception {
    Vector vector = Dialects.vector(set.name());
    Cipher cipher = decryptor(backend, vector);
    for (int position = 0; position < set.ring().n(); position++) {
      for (int step : new int[] {-1, 1}) {
        int[] e = Elements.unpack(set, vector.bytes("ct"));
        e[position] += step;
        assertThatThrownBy(() -> cipher.doFinal(Elements.pack(e)))
            .isInstanceOf(BadPaddingException.class);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("eachKind")
  void messagesOfEveryLengthRoundTrip(Backend backend, DialectSet set) throws Exception {
    KeyPair keys = keys(set.name());
    for (int length = 0; length <= set.maxMessageLength(); length++) {
      byte[] message = Dialects.message(length);
      assertThat(roundTrip(backend, keys, message)).isEqualTo(message);
    }
  }

  @ParameterizedTest
  @FieldSource("org.ntrujca.family.sves.dialect.DialectSet#ALL")
  void theLastBitOfTheLongestMessageIsCarriedOrRefusedButNeverLost(DialectSet set)
      throws Exception {
    KeyPair keys = keys(set.name());
    byte[] message = new byte[set.maxMessageLength()];
    message[message.length - 1] = (byte) 0xff;
    if (set.name().startsWith("sf-EES1499EP1")) {
      assertThatThrownBy(() -> roundTrip(Backend.JAVA, keys, message))
          .isInstanceOf(IllegalBlockSizeException.class)
          .hasMessageContaining("no room for the top bit of a message's byte 248");
      message[message.length - 1] = 0x7f;
    }
    assertThat(roundTrip(Backend.JAVA, keys, message)).isEqualTo(message);
  }

  /** Each group of three bits that follows the length byte is 4, whose trits are 1 and 1. */
  private static byte[] heavyMessage(int groups) {
    byte[] message = new byte[106];
    for (int bit = 0; bit < 3 * groups; bit += 3) {
      message[bit / 8] |= (byte) (1 << (bit % 8));
    }
    return message;
  }

  /** Its mean sum is 3.2 deviations above maxM1, so that about one salt in 1,500 fits. */
  @Test
  void aMessageThatFewSaltsFitIsStillEncrypted() throws Exception {
    KeyPair keys = keys("sf-APR2011_743_FAST");
    byte[] message = heavyMessage(58);
    for (int seed = 0; seed < 4; seed++) {
      byte[] ciphertext =
          Providers.encrypt(Backend.JAVA, keys.getPublic(), message, Seeded.random(seed));
      assertThat(Providers.decrypt(Backend.JAVA, keys.getPrivate(), ciphertext)).isEqualTo(message);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"sf-APR2011_743", "sf-APR2011_743_FAST"})
  void aMessageThatNoSaltFitsIsRefusedBeforeAnyIsDrawn(String set) throws Exception {
    PublicKey key = keys(set).getPublic();
    assertThatThrownBy(
            () -> Providers.encrypt(Backend.JAVA, key, heavyMessage(282), new ReplayRandom()))
        .isInstanceOf(IllegalBlockSizeException.class)
        .hasMessageContaining("cannot carry this message");
  }
}
