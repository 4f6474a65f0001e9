package org.ntrujca;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.ntrujca.Fixture.KEYS;
import static org.ntrujca.support.Seeded.bytes;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import javax.crypto.AEADBadTagException;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.CipherOutputStream;
import javax.crypto.IllegalBlockSizeException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Run;

/**
 * After any failure a cipher gives the right result or asks for {@code init}, and hides nothing.
 */
class AfterFailureTest {
  private static final byte[] MESSAGE = bytes(20);

  @ParameterizedTest
  @ValueSource(strings = {"NTRUSVES", "NTRUStream"})
  void aWholeMessageCanBeRepeated(String name) throws Exception {
    Cipher cipher = failingOnce(name);
    ByteBuffer in = ByteBuffer.wrap(MESSAGE);
    ByteBuffer out = ByteBuffer.allocate(cipher.getOutputSize(MESSAGE.length));

    assertThatThrownBy(() -> cipher.doFinal(in, out)).hasMessage("pretended");
    cipher.doFinal(in, out);

    assertThat(decryptor(name).doFinal(out.array())).isEqualTo(MESSAGE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"NTRUSVES", "NTRUStream"})
  void theEndOfAMessageCannotBeRepeatedAlone(String name) throws Exception {
    Cipher cipher = failingOnce(name);
    cipher.update(MESSAGE);

    assertThatThrownBy(() -> cipher.doFinal(MESSAGE)).hasMessage("pretended");
    assertAsksForInit(cipher);
  }

  @Test
  void associatedDataIsNotDropped() throws Exception {
    Cipher cipher = failingOnce("NTRUStream");
    cipher.updateAAD(bytes(3));

    assertThatThrownBy(() -> cipher.doFinal(MESSAGE)).hasMessage("pretended");
    assertAsksForInit(cipher);
  }

  @Test
  void aFailedUpdateIsNeverCompleted() throws Exception {
    Cipher cipher = failingOnce("NTRUStream");

    assertThatThrownBy(() -> cipher.update(bytes(200_000))).hasMessage("pretended");
    assertThatIllegalStateException().isThrownBy(() -> cipher.updateAAD(MESSAGE));
    assertAsksForInit(cipher);
  }

  @Test
  void aMessageThatWasBeingOverwrittenCannotBeRepeated() throws Exception {
    Cipher cipher = failingOnce("NTRUStream");
    byte[] memory = bytes(300_000);

    assertThatThrownBy(() -> cipher.doFinal(memory, 0, 200_000, memory)).hasMessage("pretended");
    assertAsksForInit(cipher);
  }

  @ParameterizedTest
  @ValueSource(strings = {"NTRUSVES", "NTRUStream"})
  void cipherOutputStreamReportsAWrongKey(String name) throws Exception {
    Cipher stranger = Ntru.cipher(name);
    stranger.init(
        Cipher.ENCRYPT_MODE, Ntru.generateKeyPair(NtruParameterSpec.EES743EP1).getPublic());
    byte[] ciphertext = stranger.doFinal(MESSAGE);
    Cipher cipher = decryptor(name);

    assertCloseFails(cipher, ciphertext, BadPaddingException.class);
    assertThatThrownBy(() -> cipher.doFinal(ciphertext)).isInstanceOf(BadPaddingException.class);
  }

  @Test
  void cipherOutputStreamReportsAShortBlock() throws Exception {
    assertCloseFails(decryptor("NTRUSVES"), MESSAGE, IllegalBlockSizeException.class);
  }

  @Test
  void cipherOutputStreamReportsAMessageThatTheFormatCannotCarry() throws Exception {
    byte[] message = new byte[248];
    message[247] = -1;
    Cipher cipher = Ntru.cipher("NTRUSVES");
    cipher.init(
        Cipher.ENCRYPT_MODE,
        Ntru.generateKeyPair(NtruParameterSpec.forName("sf-EES1499EP1_FAST")).getPublic());

    assertCloseFails(cipher, message, IllegalBlockSizeException.class);
  }

  @Test
  void aDoFinalFurtherDownstreamKeepsItsCheckedException() throws Exception {
    Cipher inner = decryptor("NTRUStream");
    List<Throwable> seen = new ArrayList<>();
    OutputStream downstream =
        new ByteArrayOutputStream() {
          @Override
          public void close() {
            seen.add(catchThrowable(inner::doFinal));
          }
        };

    new CipherOutputStream(downstream, Fixture.encryptor()).close();

    assertThat(seen).singleElement().isInstanceOf(AEADBadTagException.class);
  }

  @ParameterizedTest
  @EnumSource
  void aStackOverflowAtAnyDepthSpoilsNoLaterResult(Jdk jdk) {
    String classPath = System.getProperty("java.class.path");
    Run run =
        Run.of(jdk.tool("java"), "-Xint", "-Xss300k", "-cp", classPath, Diver.class.getName());

    assertThat(run.output()).isEqualTo("passed");
  }

  /** Calls with ever more stack left, from none until there is enough. */
  static final class Diver {
    private static int framesToClimb;
    private static boolean survived;

    private Diver() {}

    public static void main(String[] args) throws Exception {
      KeyPair keys = Ntru.generateKeyPair(NtruParameterSpec.EES443EP1);
      for (String name : List.of("NTRUSVES", "NTRUStream")) {
        Cipher encryptor = Ntru.cipher(name);
        Cipher decryptor = Ntru.cipher(name);
        encryptor.init(Cipher.ENCRYPT_MODE, keys.getPublic());
        decryptor.init(Cipher.DECRYPT_MODE, keys.getPrivate());
        byte[] sealed = encryptor.doFinal(new byte[5]);
        Callable<byte[]> roundTrip = () -> decryptor.doFinal(encryptor.doFinal(new byte[5]));
        assertThat(roundTrip.call()).hasSize(5); // Initialises every class while there is room.

        boolean enough = false;
        for (int room = 0; !enough; room++) {
          framesToClimb = room;
          boolean encrypted = dive(() -> encryptor.doFinal(new byte[5]));
          framesToClimb = room;
          enough = dive(() -> decryptor.doFinal(sealed)) && encrypted;
          assertThat(roundTrip.call()).hasSize(5);
        }
      }
      System.out.print("passed");
    }

    @SuppressWarnings("InfiniteRecursion") // That is how it finds the end of the stack.
    private static boolean dive(Callable<?> call) throws Exception {
      try {
        dive(call);
      } catch (StackOverflowError bottom) {
        survived = false;
      }
      if (framesToClimb-- == 0) {
        try {
          call.call();
          survived = true;
        } catch (StackOverflowError expected) {
          survived = false;
        }
      }
      return survived;
    }
  }

  private static Cipher failingOnce(String name) throws GeneralSecurityException {
    @SuppressWarnings("serial")
    SecureRandom random =
        new SecureRandom() {
          private boolean failed;

          @Override
          public void nextBytes(byte[] bytes) {
            if (!failed) {
              failed = true;
              throw new InternalError("pretended");
            }
            super.nextBytes(bytes);
          }
        };
    Cipher cipher = Ntru.cipher(name);
    cipher.init(Cipher.ENCRYPT_MODE, KEYS.getPublic(), random);
    return cipher;
  }

  private static Cipher decryptor(String name) throws GeneralSecurityException {
    Cipher cipher = Ntru.cipher(name);
    cipher.init(Cipher.DECRYPT_MODE, KEYS.getPrivate());
    return cipher;
  }

  private static void assertAsksForInit(Cipher cipher) throws GeneralSecurityException {
    assertThatIllegalStateException().isThrownBy(cipher::doFinal).withMessageContaining("init");
    assertThatIllegalStateException().isThrownBy(() -> cipher.update(MESSAGE));
    assertThatIllegalStateException().isThrownBy(() -> cipher.doFinal(MESSAGE));
    ByteBuffer out = ByteBuffer.allocate(100_000);
    assertThatIllegalStateException()
        .isThrownBy(() -> cipher.update(ByteBuffer.wrap(MESSAGE), out));
    assertThatIllegalStateException()
        .isThrownBy(() -> cipher.doFinal(ByteBuffer.wrap(MESSAGE), out));

    cipher.init(Cipher.ENCRYPT_MODE, KEYS.getPublic());
    assertThat(decryptor(cipher.getAlgorithm()).doFinal(cipher.doFinal(MESSAGE)))
        .isEqualTo(MESSAGE);
  }

  private static void assertCloseFails(
      Cipher cipher, byte[] input, Class<? extends Throwable> cause) throws IOException {
    OutputStream out = new CipherOutputStream(OutputStream.nullOutputStream(), cipher);
    out.write(input);
    assertThatIOException().isThrownBy(out::close).withCauseInstanceOf(cause);
  }
}
