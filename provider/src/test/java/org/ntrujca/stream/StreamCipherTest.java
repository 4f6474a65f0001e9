package org.ntrujca.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.bouncycastle.util.Arrays.concatenate;
import static org.ntrujca.stream.Recipient.CHUNK;
import static org.ntrujca.stream.Recipient.SEALED;
import static org.ntrujca.stream.Recipient.SVES;
import static org.ntrujca.support.Seeded.bytes;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.IvParameterSpec;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.Ntru;
import org.ntrujca.spec.NtruParameterSpec;

/** What callers expect of a {@code Cipher}. */
class StreamCipherTest {
  private static final byte[] MESSAGE = bytes(3 * CHUNK + 99);

  @Provide
  Arbitrary<List<Integer>> pieces() {
    return Arbitraries.oneOf(
            Arbitraries.integers().between(0, 2 * CHUNK),
            Arbitraries.of(0, 1, SVES.header, CHUNK - 1, CHUNK, CHUNK + 1, SEALED))
        .list()
        .ofMaxSize(5);
  }

  @Property(tries = 60, seed = "1")
  void anyPiecesGiveTheSameMessage(
      @ForAll Recipient recipient,
      @ForAll("pieces") List<Integer> plain,
      @ForAll("pieces") List<Integer> sealed)
      throws GeneralSecurityException {
    byte[] message = bytes(plain.stream().mapToInt(Integer::intValue).sum());

    byte[] stream = inPieces(recipient.encryptor(), message, plain);

    assertThat(inPieces(recipient.decryptor(), stream, sealed)).isEqualTo(message);
  }

  @ParameterizedTest
  @EnumSource
  void associatedDataComesInPiecesAndLastsForOneMessage(Recipient recipient) throws Exception {
    Cipher encryptor = recipient.encryptor();
    encryptor.updateAAD(bytes(3));
    encryptor.updateAAD(ByteBuffer.wrap(bytes(5)));
    byte[] bound = encryptor.doFinal(bytes(10));
    byte[] unbound = encryptor.doFinal(bytes(10));

    Cipher decryptor = recipient.decryptor();
    decryptor.updateAAD(concatenate(bytes(3), bytes(5)));
    assertThat(decryptor.doFinal(bound)).isEqualTo(bytes(10));
    assertThatThrownBy(() -> decryptor.doFinal(bound)).isInstanceOf(AEADBadTagException.class);
    assertThat(decryptor.doFinal(unbound)).isEqualTo(bytes(10));
  }

  @Test
  void associatedDataCannotFollowTheMessage() throws Exception {
    for (Cipher cipher : List.of(SVES.encryptor(), SVES.decryptor())) {
      cipher.update(bytes(1));
      assertThatIllegalStateException().isThrownBy(() -> cipher.updateAAD(bytes(1)));
      assertThat(cipher.update(bytes(1))).as("the message goes on").isEmpty();
    }
  }

  @Test
  void initAbandonsAMessage() throws Exception {
    Cipher cipher = SVES.encryptor();
    cipher.updateAAD(bytes(3));
    cipher.update(MESSAGE);

    cipher.init(Cipher.ENCRYPT_MODE, SVES.keys.getPublic());

    assertThat(SVES.decrypt(cipher.doFinal(bytes(5)))).isEqualTo(bytes(5));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, CHUNK, CHUNK + 1})
  void theOutputSizeOfAWholeMessageIsExact(int length) throws Exception {
    byte[] stream = SVES.encrypt(bytes(length));

    assertThat(SVES.encryptor().getOutputSize(length)).isEqualTo(stream.length);
    assertThat(SVES.decryptor().getOutputSize(stream.length)).isEqualTo(length);
  }

  @Test
  void midwayTheOutputSizeGrowsInStepsAndIsExactForTheEnd() throws Exception {
    Cipher cipher = SVES.encryptor();
    cipher.update(bytes(10));

    assertThat(cipher.getOutputSize(0)).isEqualTo(SVES.header + 10 + Recipient.TAG);
    assertThat(cipher.getOutputSize(1)).isEqualTo(cipher.getOutputSize(2000)).isEqualTo(4096);
  }

  @Test
  void buffersCountWhatEachCallWroteAndOneMessageFollowsAnother() throws Exception {
    Cipher cipher = SVES.encryptor();
    int length = cipher.getOutputSize(MESSAGE.length);
    ByteBuffer out = ByteBuffer.allocate(2 * length);

    for (int start : new int[] {0, length}) {
      int early = cipher.update(ByteBuffer.wrap(MESSAGE), out);
      assertThat(early + cipher.doFinal(ByteBuffer.allocate(0), out)).isEqualTo(length);
      assertThat(SVES.decryptor().doFinal(out.array(), start, length)).isEqualTo(MESSAGE);
    }
  }

  @Test
  void anUpdateInPlaceNeedsNoMoreRoomThanItFills() throws Exception {
    byte[] memory = SVES.encrypt(MESSAGE);
    SVES.decryptor().update(ByteBuffer.wrap(memory), ByteBuffer.wrap(memory, 0, 3 * CHUNK));

    assertThat(Arrays.mismatch(memory, MESSAGE)).isGreaterThanOrEqualTo(3 * CHUNK);
  }

  @Test
  void aShortOutputChangesNothing() throws Exception {
    byte[] stream = withRetries(SVES.encryptor(), MESSAGE);

    assertThat(withRetries(SVES.decryptor(), stream)).isEqualTo(MESSAGE);
  }

  @ParameterizedTest
  @ValueSource(ints = {-SEALED - 1, -1037, -1, 0, 1, 16, 1038, CHUNK, 4 * CHUNK})
  void theOutputMayOverlapTheInputInAnyWay(int shift) throws Exception {
    List<IntFunction<ByteBuffer>> kinds = List.of(ByteBuffer::allocate, ByteBuffer::allocateDirect);
    for (IntFunction<ByteBuffer> kind : kinds) {
      for (boolean readOnly : new boolean[] {false, true}) {
        ByteBuffer memory = kind.apply(10 * CHUNK);
        byte[] stream = inPlace(SVES.encryptor(), MESSAGE, memory, shift, readOnly);

        assertThat(inPlace(SVES.decryptor(), stream, memory, shift, readOnly)).isEqualTo(MESSAGE);
      }
    }
  }

  @Test
  void itWrapsAKeyThatNoBlockCouldHold() throws Exception {
    Cipher cipher = Ntru.cipher("NTRUStream/None/NoPadding");
    KeyPair wrapped = KeyPairGenerator.getInstance("EC").generateKeyPair();
    cipher.init(Cipher.WRAP_MODE, Recipient.KEM.keys.getPublic());
    byte[] stream = cipher.wrap(wrapped.getPrivate());

    cipher.init(Cipher.UNWRAP_MODE, Recipient.KEM.keys.getPrivate());

    assertThatThrownBy(() -> cipher.unwrap(bytes(2000), "EC", Cipher.PRIVATE_KEY))
        .isInstanceOf(InvalidKeyException.class);
    assertThat(cipher.unwrap(stream, "EC", Cipher.PRIVATE_KEY)).isEqualTo(wrapped.getPrivate());
  }

  @ParameterizedTest
  @ValueSource(strings = {"ees401ep1", "sntrup4591761", "ntru743-flat", "libntru-ees743ep1"})
  void aSetThatIsNotStandardIsRefused(String set) throws Exception {
    KeyPair keys = Ntru.generateKeyPair(NtruParameterSpec.forName(set));
    Cipher cipher = Ntru.cipher("NTRUStream");

    assertThatThrownBy(() -> cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic()))
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContainingAll("standard sets only", set);
    assertThatThrownBy(() -> cipher.init(Cipher.DECRYPT_MODE, keys.getPrivate()))
        .isInstanceOf(InvalidKeyException.class);
  }

  @Test
  void theModeAndParametersThatGenericCodePassesAreTaken() throws Exception {
    Cipher cipher = Ntru.cipher("NTRUStream/ECB/NoPadding");
    cipher.init(Cipher.ENCRYPT_MODE, SVES.keys.getPublic(), (AlgorithmParameterSpec) null);
    byte[] stream = cipher.doFinal(bytes(5));
    cipher.init(Cipher.DECRYPT_MODE, SVES.keys.getPrivate(), cipher.getParameters());

    assertThat(cipher.doFinal(stream)).isEqualTo(bytes(5));
  }

  @Test
  void theWrongHalfAndAnyParametersAreRefused() throws Exception {
    Cipher cipher = Ntru.cipher("NTRUStream");
    IvParameterSpec iv = new IvParameterSpec(new byte[12]);

    assertThatThrownBy(() -> cipher.init(Cipher.ENCRYPT_MODE, SVES.keys.getPrivate()))
        .isInstanceOf(InvalidKeyException.class);
    assertThatThrownBy(() -> cipher.init(Cipher.DECRYPT_MODE, SVES.keys.getPublic()))
        .isInstanceOf(InvalidKeyException.class);
    assertThatThrownBy(() -> cipher.init(Cipher.ENCRYPT_MODE, SVES.keys.getPublic(), iv))
        .isInstanceOf(InvalidAlgorithmParameterException.class);
    AlgorithmParameters encodedIv = AlgorithmParameters.getInstance("AES");
    assertThatThrownBy(() -> cipher.init(Cipher.ENCRYPT_MODE, SVES.keys.getPublic(), encodedIv))
        .isInstanceOf(InvalidAlgorithmParameterException.class);
  }

  @Test
  void destroyingTheKeyStopsAMessageHalfway() throws Exception {
    KeyPair keys = Ntru.generateKeyPair(SVES.set);
    Cipher cipher = Ntru.cipher("NTRUStream");
    cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic());
    byte[] stream = cipher.doFinal(MESSAGE);
    cipher.init(Cipher.DECRYPT_MODE, keys.getPrivate());
    assertThat(cipher.update(stream, 0, 2 * CHUNK)).hasSize(CHUNK);

    keys.getPrivate().destroy();

    assertThat(cipher.update(stream, 2 * CHUNK, stream.length - 2 * CHUNK).length).isZero();
    assertThatIllegalStateException()
        .isThrownBy(cipher::doFinal)
        .withMessageContaining("destroyed");
  }

  @Test
  void wrappingAndUnwrappingRefuseADestroyedKeyAsInvalid() throws Exception {
    KeyPair keys = Ntru.generateKeyPair(SVES.set);
    Cipher wrap = Ntru.cipher("NTRUStream");
    Cipher unwrap = Ntru.cipher("NTRUStream");
    wrap.init(Cipher.WRAP_MODE, keys.getPublic());
    unwrap.init(Cipher.UNWRAP_MODE, keys.getPrivate());
    byte[] wrapped = wrap.wrap(keys.getPrivate());

    keys.getPrivate().destroy();

    assertThatThrownBy(() -> unwrap.unwrap(wrapped, "AES", Cipher.SECRET_KEY))
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContaining("destroyed");
    assertThatThrownBy(() -> wrap.wrap(keys.getPrivate()))
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContaining("destroyed");
  }

  /** Offers each call just the room that {@code getOutputSize} asks for. */
  private static byte[] inPieces(Cipher cipher, byte[] input, List<Integer> pieces)
      throws GeneralSecurityException {
    ByteArrayOutputStream result = new ByteArrayOutputStream();
    int at = 0;
    for (int piece : pieces) {
      int length = Math.min(piece, input.length - at);
      byte[] out = new byte[cipher.getOutputSize(length)];
      result.write(out, 0, cipher.update(input, at, length, out));
      at += length;
    }
    byte[] out = new byte[cipher.getOutputSize(input.length - at)];
    result.write(out, 0, cipher.doFinal(input, at, input.length - at, out));
    return result.toByteArray();
  }

  private static byte[] withRetries(Cipher cipher, byte[] input) throws GeneralSecurityException {
    int half = input.length / 2;
    byte[] out = new byte[cipher.getOutputSize(input.length)];
    assertThatThrownBy(() -> cipher.update(input, 0, half, new byte[CHUNK - 1]))
        .isInstanceOf(ShortBufferException.class);
    int written = cipher.update(input, 0, half, out);
    assertThatThrownBy(() -> cipher.doFinal(input, half, input.length - half, out, written + 1))
        .isInstanceOf(ShortBufferException.class);
    cipher.doFinal(input, half, input.length - half, out, written);
    return out;
  }

  /** Part of a chunk is pending beforehand, which lets the output run furthest ahead. */
  private static byte[] inPlace(
      Cipher cipher, byte[] input, ByteBuffer memory, int shift, boolean readOnly)
      throws GeneralSecurityException {
    int pending = readOnly ? 0 : CHUNK - 5;
    cipher.update(input, 0, pending);
    byte[] rest = Arrays.copyOfRange(input, pending, input.length);
    ByteBuffer in = memory.slice(2 * CHUNK, rest.length).put(0, rest);
    ByteBuffer out = memory.slice(2 * CHUNK + shift, 4 * CHUNK);

    byte[] result = new byte[cipher.doFinal(readOnly ? in.asReadOnlyBuffer() : in, out)];

    out.get(0, result);
    return result;
  }
}
