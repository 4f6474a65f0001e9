package org.ntrujca.stream;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ntrujca.stream.Recipient.CHUNK;
import static org.ntrujca.stream.Recipient.SVES;
import static org.ntrujca.support.Seeded.bytes;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.SequenceInputStream;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.List;
import javax.crypto.AEADBadTagException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.Ntru;

/** The facade completes a message only if all of it came, and opens only what is whole. */
class SealTest {
  private static final PublicKey PUBLIC = SVES.keys.getPublic();
  private static final PrivateKey PRIVATE = SVES.keys.getPrivate();
  private static final byte[] AAD = {1, 2, 3};

  private final ByteArrayOutputStream sink = new ByteArrayOutputStream();

  @ParameterizedTest
  @ValueSource(ints = {0, 1, CHUNK, CHUNK + 1, 3 * CHUNK})
  void arraysAndStreamsMakeTheSameFormat(int length) throws Exception {
    byte[] message = bytes(length);
    for (Recipient recipient : Recipient.values()) {
      sink.reset();
      Ntru.seal(recipient.keys.getPublic(), new ByteArrayInputStream(message), sink, null);
      byte[] sealed = Ntru.seal(recipient.keys.getPublic(), message, null);

      assertThat(recipient.decrypt(sealed)).isEqualTo(message);
      assertThat(Ntru.open(recipient.keys.getPrivate(), sink.toByteArray(), null))
          .isEqualTo(message);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, CHUNK, CHUNK + 1, 3 * CHUNK})
  void whatHasNotBeenReadIsTransferred(int length) throws Exception {
    byte[] message = bytes(length);
    InputStream sealed = new ByteArrayInputStream(Ntru.seal(PUBLIC, message, null));
    InputStream plaintext = Ntru.decrypting(PRIVATE, sealed, null);

    sink.write(plaintext.read());
    assertThat(plaintext.transferTo(sink)).isEqualTo(length - 1);
    assertThat(sink.toByteArray()).isEqualTo(message);
  }

  @Test
  void nullAssociatedDataIsNone() throws Exception {
    byte[] sealed = Ntru.seal(PUBLIC, bytes(5), new byte[0]);

    assertThat(Ntru.open(PRIVATE, sealed, null)).isEqualTo(bytes(5));
    assertThat(Ntru.decrypting(PRIVATE, new ByteArrayInputStream(sealed), null).readAllBytes())
        .isEqualTo(bytes(5));
    assertDoesNotOpen(sealed);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 100, CHUNK, 100_000, 2 * CHUNK + 1})
  void aSourceThatFailsLeavesNothingThatOpens(int goodBytes) throws Exception {
    InputStream closed = InputStream.nullInputStream();
    closed.close();
    InputStream source =
        new SequenceInputStream(new ByteArrayInputStream(bytes(goodBytes)), closed);

    assertThatIOException().isThrownBy(() -> Ntru.seal(PUBLIC, source, sink, AAD));
    assertDoesNotOpen(sink.toByteArray());
  }

  @Test
  void aBodyThatClosesItsStreamAndThenFailsLeavesNothingThatOpens() {
    Ntru.Body body =
        out -> {
          try (out) {
            out.write(bytes(100_000));
            throw new OutOfMemoryError("pretended");
          }
        };

    assertThatThrownBy(() -> Ntru.seal(PUBLIC, body, sink, AAD)).hasMessage("pretended");
    assertDoesNotOpen(sink.toByteArray());
  }

  @Test
  void aBodyMayWriteOnAfterClosingButNotAfterReturning() throws Exception {
    List<OutputStream> escaped = new ArrayList<>();
    Ntru.Body body =
        out -> {
          out.write(1);
          out.close();
          out.write(2);
          escaped.add(out);
        };

    Ntru.seal(PUBLIC, body, sink, AAD);

    assertThatIOException()
        .isThrownBy(() -> escaped.get(0).write(3))
        .withMessageContaining("ended");
    assertThat(Ntru.open(PRIVATE, sink.toByteArray(), AAD)).containsExactly(1, 2);
  }

  @Test
  void aBodyThatSwallowsTheSinksFailureCannotCompleteTheMessage() {
    Ntru.Body body = out -> new PrintStream(out).writeBytes(bytes(3 * CHUNK));

    assertThatIOException()
        .isThrownBy(() -> Ntru.seal(PUBLIC, body, failingOnce(), AAD))
        .withMessageContaining("incomplete");
  }

  @Test
  void aFlushReachesTheSinkOnlyWhileTheBodyRuns() throws Exception {
    OutputStream buffered = new BufferedOutputStream(sink);
    List<OutputStream> escaped = new ArrayList<>();
    Ntru.Body body =
        out -> {
          buffered.write(0);
          out.flush();
          assertThat(sink.size()).isOne();
          escaped.add(out);
        };
    Ntru.seal(PUBLIC, body, buffered, AAD);
    sink.reset();
    buffered.write(0);
    escaped.get(0).flush();

    assertThat(sink.size()).isZero();
  }

  @Test
  void aFlushAfterASwallowedFailureMendsNothing() {
    Ntru.Body body =
        out -> {
          PrintStream silent = new PrintStream(out);
          silent.writeBytes(bytes(3 * CHUNK));
          silent.flush();
        };

    assertThatIOException()
        .isThrownBy(() -> Ntru.seal(PUBLIC, body, failingOnce(), AAD))
        .withMessageContaining("incomplete");
  }

  @Test
  void aSinkThatSwallowsItsOwnFailureIsFoundOut() {
    PrintStream silent = new PrintStream(failingOnce());

    assertThatIOException()
        .isThrownBy(() -> Ntru.seal(PUBLIC, out -> out.write(1), silent, AAD))
        .withMessageContaining("PrintStream");
  }

  @Test
  void theSinkIsFlushedAndNeitherStreamIsClosed() throws Exception {
    InputStream source = InputStream.nullInputStream();
    OutputStream discarding = OutputStream.nullOutputStream();

    Ntru.seal(PUBLIC, source, discarding, AAD);
    Ntru.seal(PUBLIC, source, new BufferedOutputStream(sink), AAD);

    assertThatNoException().isThrownBy(() -> discarding.write(source.read()));
    assertThat(Ntru.open(PRIVATE, sink.toByteArray(), AAD)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-8"})
  void aStreamRecodedAsTextIsCalledSo(String charset) throws Exception {
    String text = "\ufeff" + new String(Ntru.seal(PUBLIC, bytes(5), null), ISO_8859_1);

    assertThatThrownBy(() -> Ntru.open(PRIVATE, text.getBytes(charset), null))
        .isInstanceOf(AEADBadTagException.class)
        .hasMessageContainingAll("recoded", "PowerShell", "--out");
  }

  private static OutputStream failingOnce() {
    return new OutputStream() {
      private boolean failed;

      @Override
      public void write(int b) throws IOException {
        if (!failed) {
          failed = true;
          throw new IOException("No space");
        }
      }
    };
  }

  private static void assertDoesNotOpen(byte[] sealed) {
    assertThatThrownBy(() -> Ntru.open(PRIVATE, sealed, AAD))
        .isInstanceOf(AEADBadTagException.class);
  }
}
