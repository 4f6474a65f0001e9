package org.ntrujca;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ntrujca.Fixture.CIPHERTEXT;
import static org.ntrujca.Fixture.KEYS;
import static org.ntrujca.Fixture.decrypt;
import static org.ntrujca.Fixture.decryptor;
import static org.ntrujca.Fixture.encrypt;
import static org.ntrujca.Fixture.encryptor;
import static org.ntrujca.support.Seeded.bytes;

import java.nio.ByteBuffer;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.ShortBufferException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.support.ReplayRandom;

/** The caller's arrays and buffers: short, overlapping, sliced, direct and read-only. */
class CipherBuffersTest {
  @Test
  void aRetryAfterAShortBufferEqualsAFirstEncryption() throws Exception {
    byte[] salts = bytes(320);
    Cipher cipher = encryptor();
    cipher.init(Cipher.ENCRYPT_MODE, KEYS.getPublic(), new ReplayRandom(salts));
    cipher.update(bytes(30), 0, 10);
    assertThatThrownBy(() -> cipher.doFinal(bytes(30), 10, 20, new byte[CIPHERTEXT], 1))
        .isInstanceOf(ShortBufferException.class);

    byte[] output = new byte[CIPHERTEXT];
    assertThat(cipher.doFinal(bytes(30), 10, 20, output, 0)).isEqualTo(CIPHERTEXT);
    assertThat(output)
        .isEqualTo(Ntru.encrypt(KEYS.getPublic(), bytes(30), new ReplayRandom(salts)));
  }

  @Test
  void decryptionNeedsRoomOnlyForTheMessageAndMayBeRetried() throws Exception {
    ByteBuffer ciphertext = ByteBuffer.wrap(encrypt(bytes(5)));
    Cipher cipher = decryptor();
    assertThat(cipher.update(ciphertext.limit(500), ByteBuffer.allocate(0))).isZero();
    ciphertext.limit(CIPHERTEXT);
    assertThatThrownBy(() -> cipher.doFinal(ciphertext, ByteBuffer.allocate(4)))
        .isInstanceOf(ShortBufferException.class);
    assertThat(ciphertext.position()).isEqualTo(500);

    ByteBuffer output = ByteBuffer.allocate(5);
    assertThat(cipher.doFinal(ciphertext, output)).isEqualTo(5);
    assertThat(output.array()).isEqualTo(bytes(5));
    assertThat(ciphertext.hasRemaining()).isFalse();
  }

  @Test
  void anEmptyMessageNeedsNoRoom() throws Exception {
    assertThat(decryptor().doFinal(encrypt(new byte[0]), 0, CIPHERTEXT, new byte[0], 0)).isZero();
  }

  @Property(tries = 100, seed = "1")
  void inputAndOutputMayOverlapInAnyWay(
      @ForAll @IntRange(max = 1200) int messageAt,
      @ForAll @IntRange(max = 200) int ciphertextAt,
      @ForAll boolean asBuffers)
      throws Exception {
    byte[] array = new byte[1400];
    System.arraycopy(bytes(100), 0, array, messageAt, 100);
    inPlace(encryptor(), array, messageAt, 100, ciphertextAt, asBuffers);
    assertThat(decrypt(Arrays.copyOfRange(array, ciphertextAt, ciphertextAt + CIPHERTEXT)))
        .isEqualTo(bytes(100));
    inPlace(decryptor(), array, ciphertextAt, CIPHERTEXT, messageAt, asBuffers);
    assertThat(Arrays.copyOfRange(array, messageAt, messageAt + 100)).isEqualTo(bytes(100));
  }

  private static void inPlace(
      Cipher cipher, byte[] array, int from, int length, int to, boolean asBuffers)
      throws Exception {
    if (asBuffers) {
      cipher.doFinal(ByteBuffer.wrap(array, from, length), ByteBuffer.wrap(array).position(to));
    } else {
      cipher.doFinal(array, from, length, array, to);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void slicedAndReadOnlyBuffersCountOnlyTheirRemainingBytes(boolean direct) throws Exception {
    ByteBuffer message = slice(direct, 60).put(7, bytes(40)).position(7).limit(47);
    ByteBuffer ciphertext = slice(direct, 1100).position(3);
    assertThat(encryptor().doFinal(message.asReadOnlyBuffer(), ciphertext)).isEqualTo(CIPHERTEXT);

    ByteBuffer output = slice(direct, 41).position(1);
    decryptor().doFinal(ciphertext.flip().position(3).asReadOnlyBuffer(), output);
    assertThat(output.flip().position(1)).isEqualTo(ByteBuffer.wrap(bytes(40)));
  }

  private static ByteBuffer slice(boolean direct, int length) {
    int size = length + 20;
    return (direct ? ByteBuffer.allocateDirect(size) : ByteBuffer.allocate(size)).slice(11, length);
  }
}
