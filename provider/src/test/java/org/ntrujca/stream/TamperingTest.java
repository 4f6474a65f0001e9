package org.ntrujca.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.bouncycastle.util.Arrays.concatenate;
import static org.junit.jupiter.api.Assertions.assertThrowsExactly;
import static org.ntrujca.stream.Recipient.CHUNK;
import static org.ntrujca.stream.Recipient.NO_AAD;
import static org.ntrujca.stream.Recipient.SEALED;
import static org.ntrujca.stream.Recipient.TAG;
import static org.ntrujca.support.Seeded.bytes;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.ntrujca.Ntru;
import org.ntrujca.spec.NtruParameterSpec;

/** Every bad stream fails in one way, and releases nothing that is not authentic. */
@ParameterizedClass
@EnumSource
class TamperingTest {
  private static final byte[] MESSAGE = bytes(2 * CHUNK + 50);

  private final Recipient recipient;
  private final Cipher decryptor;
  private final byte[] stream;

  TamperingTest(Recipient recipient) throws GeneralSecurityException {
    this.recipient = recipient;
    decryptor = recipient.decryptor();
    stream = recipient.encrypt(MESSAGE);
  }

  @Test
  void aShortStreamFailsAtEveryLengthAndWithAnyByteChanged() throws Exception {
    byte[] whole = recipient.encrypt(bytes(20));

    for (int i = 0; i < whole.length; i++) {
      rejection(Arrays.copyOf(whole, i));
      rejection(altered(whole, i));
    }
    assertThat(decryptor.doFinal(whole)).isEqualTo(bytes(20));
  }

  @Test
  void aLongStreamFailsWhereverItIsCutNearTheEndOfAChunk() {
    IntStream.rangeClosed(0, 2)
        .map(chunk -> recipient.header + chunk * SEALED)
        .flatMap(end -> IntStream.rangeClosed(end - TAG - 1, end + TAG + 1))
        .forEach(length -> assertRefused(Arrays.copyOf(stream, length)));
  }

  @Test
  void chunksCannotBeReorderedRepeatedDroppedOrBorrowed() throws Exception {
    byte[] other = recipient.encrypt(MESSAGE);

    assertThat(decryptor.doFinal(withChunks(0, 1, 2))).isEqualTo(MESSAGE);
    assertRefused(withChunks(1, 0, 2));
    assertRefused(withChunks(0, 2, 1));
    assertRefused(withChunks(0, 0, 1, 2));
    assertRefused(withChunks(0, 2));
    assertRefused(withChunks(1, 2));
    assertRefused(concatenate(withChunks(), chunk(other, 0), chunk(other, 1), chunk(other, 2)));
    assertRefused(concatenate(withChunks(0, 1), chunk(other, 2)));
  }

  @Test
  void nothingCanBeAppended() throws Exception {
    for (int length : new int[] {0, 1, CHUNK, 2 * CHUNK}) {
      byte[] whole = recipient.encrypt(Arrays.copyOf(MESSAGE, length));
      for (byte[] extra : new byte[][] {new byte[1], new byte[TAG], new byte[SEALED], whole}) {
        assertRefused(concatenate(whole, extra));
      }
    }
  }

  @Test
  void updateEmitsNothingFromAnAlteredChunkOnwards() {
    for (int chunk = 0; chunk < 3; chunk++) {
      byte[] bad = altered(stream, recipient.header + chunk * SEALED + 7);
      ByteArrayOutputStream released = new ByteArrayOutputStream();
      for (int at = 0; at < bad.length; at += 10_000) {
        released.writeBytes(decryptor.update(bad, at, Math.min(10_000, bad.length - at)));
      }

      assertThrowsExactly(AEADBadTagException.class, decryptor::doFinal);
      assertThat(released.toByteArray()).isEqualTo(Arrays.copyOf(MESSAGE, chunk * CHUNK));
      assertRefused(bad);
    }
  }

  @Test
  void aFailedDoFinalLeavesNoPlaintextInTheOutput() {
    ByteBuffer bad = ByteBuffer.wrap(altered(stream, stream.length - 1));
    ByteBuffer out = ByteBuffer.allocate(MESSAGE.length);

    assertThrowsExactly(AEADBadTagException.class, () -> decryptor.doFinal(bad, out));

    assertThat(out.position()).isZero();
    assertThat(out.array()).isEqualTo(new byte[MESSAGE.length]);
  }

  @Test
  void aWrongKeyABadEncapsulationAndWrongAssociatedDataLookLikeABadChunk() throws Exception {
    String badChunk = rejection(altered(stream, recipient.header));

    assertThat(rejection(altered(stream, recipient.header - 100))).isEqualTo(badChunk);
    decryptor.updateAAD(bytes(1));
    assertThat(rejection(stream)).isEqualTo(badChunk);
    decryptor.init(Cipher.DECRYPT_MODE, Ntru.generateKeyPair(recipient.set).getPrivate());
    assertThat(rejection(stream)).isEqualTo(badChunk);
  }

  @Test
  void aForeignHeaderIsExplained() throws Exception {
    assertThat(rejection(bytes(5000))).contains("does not begin with NTRS");
    assertThat(rejection(altered(stream, 4))).contains("format version 17");

    decryptor.init(
        Cipher.DECRYPT_MODE, Ntru.generateKeyPair(NtruParameterSpec.EES443EP1).getPrivate());
    assertThat(rejection(stream)).contains(recipient.set.getName(), "ees443ep1");
    assertThat(rejection(Arrays.copyOf(stream, 10)))
        .contains("of " + recipient.set.getName().substring(0, 4) + ",");
    stream[7] = '\n';
    assertThat(rejection(stream)).contains("another set").doesNotContain("\n");
  }

  /** By the cipher and by the facade. */
  private void assertRefused(byte[] bad) {
    rejection(bad);
    ByteArrayOutputStream released = new ByteArrayOutputStream();
    assertThatIOException()
        .isThrownBy(
            () -> {
              InputStream source = new ByteArrayInputStream(bad);
              Ntru.decrypting(recipient.keys.getPrivate(), source, NO_AAD).transferTo(released);
            })
        .withCauseExactlyInstanceOf(AEADBadTagException.class);
    assertThat(released.size() % CHUNK).isZero();
    assertThat(released.toByteArray()).isEqualTo(Arrays.copyOf(MESSAGE, released.size()));
  }

  private String rejection(byte[] bad) {
    return assertThrowsExactly(AEADBadTagException.class, () -> decryptor.doFinal(bad))
        .getMessage();
  }

  private byte[] withChunks(int... numbers) {
    byte[] result = Arrays.copyOf(stream, recipient.header);
    for (int number : numbers) {
      result = concatenate(result, chunk(stream, number));
    }
    return result;
  }

  private byte[] chunk(byte[] whole, int number) {
    int start = recipient.header + number * SEALED;
    return Arrays.copyOfRange(whole, start, Math.min(start + SEALED, whole.length));
  }

  private static byte[] altered(byte[] original, int index) {
    byte[] copy = original.clone();
    copy[index] ^= (byte) (1 << (index % Byte.SIZE));
    return copy;
  }
}
