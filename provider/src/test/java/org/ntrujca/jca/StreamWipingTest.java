package org.ntrujca.jca;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.platform.commons.support.HierarchyTraversalMode.TOP_DOWN;
import static org.junit.platform.commons.support.ReflectionSupport.findFields;
import static org.junit.platform.commons.support.ReflectionSupport.tryToReadFieldValue;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import org.bouncycastle.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.ntrujca.Ntru;
import org.ntrujca.spec.NtruParameterSpec;

/** However a message ends, the objects that carried it hold neither its plaintext nor its key. */
class StreamWipingTest {
  private static final KeyPair KEYS = Ntru.generateKeyPair(NtruParameterSpec.EES743EP1);
  private static final String SECRET = "Attack at dawn. ";
  private static final byte[] MESSAGE = SECRET.repeat(10_000).getBytes(ISO_8859_1);

  private final StreamCipher cipher = new StreamCipher(MultiplierChoice.byDefault());

  @Test
  void aCipherThatFinishesOrStartsAnew() throws Throwable {
    cipher.engineInit(Cipher.ENCRYPT_MODE, KEYS.getPublic(), null);
    cipher.engineUpdate(MESSAGE, 0, MESSAGE.length);
    assertWipedBy(cipher, () -> cipher.engineDoFinal(null, 0, 0));

    cipher.engineUpdate(MESSAGE, 0, MESSAGE.length);
    assertWipedBy(cipher, () -> cipher.engineInit(Cipher.ENCRYPT_MODE, KEYS.getPublic(), null));
  }

  @Test
  void aCipherThatMeetsABadChunk() throws Throwable {
    byte[] stream = withBadSecondChunk();
    cipher.engineInit(Cipher.DECRYPT_MODE, KEYS.getPrivate(), null);
    cipher.engineUpdate(stream, 0, 70_000);

    assertWipedBy(cipher, () -> cipher.engineUpdate(stream, 70_000, stream.length - 70_000));
  }

  @Test
  void aCipherWhoseRandomnessFails() throws Throwable {
    @SuppressWarnings("serial")
    SecureRandom broken =
        new SecureRandom() {
          @Override
          public void nextBytes(byte[] bytes) {
            throw new InternalError("pretended");
          }
        };
    cipher.engineInit(Cipher.ENCRYPT_MODE, KEYS.getPublic(), broken);
    cipher.engineUpdate(MESSAGE, 0, 100);

    assertWipedBy(
        cipher,
        () ->
            assertThatThrownBy(() -> cipher.engineUpdate(MESSAGE, 0, MESSAGE.length))
                .hasMessage("pretended"));
  }

  @Test
  void anInputStreamThatIsClosedOrFails() throws Throwable {
    InputStream closed = begunToRead(withBadSecondChunk());
    assertWipedBy(closed, closed::close);

    InputStream failed = begunToRead(withBadSecondChunk());
    assertWipedBy(failed, () -> assertThatIOException().isThrownBy(failed::readAllBytes));
  }

  @Test
  void aBodyThatFails() throws Exception {
    List<Object> held = new ArrayList<>();
    Ntru.Body body =
        out -> {
          out.write(MESSAGE);
          held.addAll(secretsOf(out));
          throw new InternalError("pretended");
        };

    assertThatThrownBy(
            () -> Ntru.seal(KEYS.getPublic(), body, OutputStream.nullOutputStream(), null))
        .hasMessage("pretended");
    assertThat(held).isNotEmpty().noneMatch(StreamWipingTest::isSecret);
  }

  private static byte[] withBadSecondChunk() throws Exception {
    byte[] stream = Ntru.seal(KEYS.getPublic(), MESSAGE, null);
    stream[100_000] ^= 1;
    return stream;
  }

  private static InputStream begunToRead(byte[] stream) throws Exception {
    InputStream in = Ntru.decrypting(KEYS.getPrivate(), new ByteArrayInputStream(stream), null);
    in.read();
    return in;
  }

  private static void assertWipedBy(Object carrier, Executable ending) throws Throwable {
    List<Object> held = secretsOf(carrier);
    ending.execute();
    assertThat(held).isNotEmpty().noneMatch(StreamWipingTest::isSecret);
  }

  /** Follows the fields of the stream's own classes, and stops at the recipient's keys. */
  private static List<Object> secretsOf(Object holder) {
    if (isSecret(holder)) {
      return List.of(holder);
    }
    List<Object> found = new ArrayList<>();
    if (holder instanceof StreamCipher
        || (holder != null && holder.getClass().getPackageName().equals("org.ntrujca.stream"))) {
      for (Field field : findFields(holder.getClass(), any -> true, TOP_DOWN)) {
        found.addAll(secretsOf(tryToReadFieldValue(field, holder).toOptional().orElse(null)));
      }
    }
    return found;
  }

  @SuppressWarnings("ByteBufferBackingArray") // All of the array counts.
  private static boolean isSecret(Object value) {
    if (value instanceof SecretKey key) {
      return !Arrays.areAllZeroes(key.getEncoded(), 0, 32);
    }
    Object content = value instanceof ByteBuffer buffer ? buffer.array() : value;
    return content instanceof byte[] bytes && new String(bytes, ISO_8859_1).contains(SECRET);
  }
}
