package org.ntrujca.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.ntrujca.stream.Recipient.CHUNK;
import static org.ntrujca.stream.Recipient.NO_AAD;
import static org.ntrujca.stream.Recipient.SVES;
import static org.ntrujca.support.Seeded.bytes;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import javax.crypto.AEADBadTagException;
import javax.crypto.CipherInputStream;
import javax.crypto.CipherOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.Ntru;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Run;

/** The facade's streams, and the cipher inside the JDK's. */
class StreamsTest {
  private static final byte[] MESSAGE = bytes(2 * CHUNK + 9);

  @ParameterizedTest
  @ValueSource(ints = {0, 1, CHUNK, CHUNK + 1, 3 * CHUNK})
  void theFacadeAndTheJdksStreamsReadEachOther(int length) throws Exception {
    byte[] message = bytes(length);
    ByteArrayOutputStream ours = new ByteArrayOutputStream();
    ByteArrayOutputStream opened = new ByteArrayOutputStream();
    Ntru.seal(SVES.keys.getPublic(), new ByteArrayInputStream(message), ours, NO_AAD);
    try (OutputStream out = new CipherOutputStream(opened, SVES.decryptor())) {
      ours.writeTo(out);
    }
    InputStream theirs = new CipherInputStream(new ByteArrayInputStream(message), SVES.encryptor());

    assertThat(opened.toByteArray()).isEqualTo(message);
    assertThat(decrypting(theirs).readAllBytes()).isEqualTo(message);
  }

  @Test
  void singleBytesAndFlushesChangeNothing() throws Exception {
    ByteArrayOutputStream stream = new ByteArrayOutputStream();
    Ntru.Body byteByByte =
        out -> {
          for (byte b : MESSAGE) {
            out.write(b);
            out.flush();
          }
        };
    Ntru.seal(SVES.keys.getPublic(), byteByByte, stream, NO_AAD);
    InputStream in = decrypting(new ByteArrayInputStream(stream.toByteArray()));
    ByteArrayOutputStream message = new ByteArrayOutputStream();
    for (int b = in.read(); b >= 0; b = in.read()) {
      message.write(b);
    }

    assertThat(message.toByteArray()).isEqualTo(MESSAGE);
    assertThat(in.read()).isEqualTo(-1);
  }

  @Test
  void aLargeReadAfterASmallOneGetsTheRestOfTheChunk() throws Exception {
    InputStream in = decrypting(new ByteArrayInputStream(SVES.encrypt(MESSAGE)));
    byte[] message = new byte[MESSAGE.length];

    assertThat(in.read(message, 0, 7)).isEqualTo(7);
    assertThat(in.available()).isEqualTo(CHUNK - 7);
    assertThat(in.read(message, 7, 2 * CHUNK)).isEqualTo(CHUNK - 7);
    in.readNBytes(message, CHUNK, CHUNK + 9);
    assertThat(message).isEqualTo(MESSAGE);
  }

  @Test
  void aSourceThatYieldsNothingNowAndThenHasNotEnded() throws Exception {
    InputStream hesitant =
        new FilterInputStream(new ByteArrayInputStream(MESSAGE)) {
          private int calls;

          @Override
          public int read(byte[] bytes, int offset, int length) throws IOException {
            return ++calls % 2 == 0 ? 0 : super.read(bytes, offset, length);
          }
        };
    ByteArrayOutputStream stream = new ByteArrayOutputStream();
    Ntru.seal(SVES.keys.getPublic(), hesitant, stream, NO_AAD);

    assertThat(SVES.decrypt(stream.toByteArray())).isEqualTo(MESSAGE);
  }

  @Test
  void aLargeReadTouchesOnlyItsRangeAndLeavesNothingOfABadChunk() throws Exception {
    byte[] stream = SVES.encrypt(MESSAGE);
    stream[stream.length - CHUNK] ^= 1;
    InputStream in = decrypting(new ByteArrayInputStream(stream));
    byte[] target = new byte[3 * CHUNK];

    assertThat(in.read(target, 5, CHUNK)).isEqualTo(CHUNK);
    assertThatIOException().isThrownBy(() -> in.read(target, 5 + CHUNK, CHUNK + 1));

    byte[] expected = new byte[target.length];
    System.arraycopy(MESSAGE, 0, expected, 5, CHUNK);
    assertThat(target).isEqualTo(expected);
  }

  @Test
  void everyStreamReportsAMessageThatIsCutShort() throws Exception {
    byte[] cut = Arrays.copyOf(SVES.encrypt(MESSAGE), 2 * CHUNK);
    OutputStream out = new CipherOutputStream(OutputStream.nullOutputStream(), SVES.decryptor());
    out.write(cut);
    InputStream theirs = new CipherInputStream(new ByteArrayInputStream(cut), SVES.decryptor());
    InputStream ours = decrypting(new ByteArrayInputStream(cut));

    assertThatIOException()
        .isThrownBy(out::close)
        .withCauseExactlyInstanceOf(AEADBadTagException.class);
    assertBadTag(theirs);
    assertBadTag(ours);
    assertBadTag(ours);
  }

  @Test
  void aReadCanBeRepeatedAfterTheSourceTimesOut() throws Exception {
    InputStream slow =
        new FilterInputStream(new ByteArrayInputStream(SVES.encrypt(MESSAGE))) {
          private int calls;

          @Override
          public int read(byte[] bytes, int offset, int length) throws IOException {
            if (++calls == 3) {
              throw new IOException("Timed out");
            }
            return super.read(bytes, offset, Math.min(length, 700));
          }
        };
    InputStream in = decrypting(slow);

    assertThatIOException().isThrownBy(in::read).withMessage("Timed out");
    assertThat(in.readAllBytes()).isEqualTo(MESSAGE);
  }

  @Test
  void closingClosesTheSourceAndMayBeRepeated() throws Exception {
    InputStream source = InputStream.nullInputStream();
    InputStream in = decrypting(source);

    in.close();
    in.close();

    assertThatIOException().isThrownBy(source::read).withMessage("Stream closed");
    assertThatIOException().isThrownBy(in::read).withMessage("Stream closed");
  }

  @ParameterizedTest
  @EnumSource
  void theJdksStreamsCarryFourTimesTheHeap(Jdk jdk) {
    String classPath = System.getProperty("java.class.path");

    Run run =
        Run.of(jdk.tool("java"), "-Xmx12m", "-cp", classPath, Relay.class.getName(), 48 << 20);

    assertThat(run.output()).isEqualTo(String.valueOf(48 << 20));
  }

  /** Sends zeros through the JDK's streams in both directions, and counts those that arrive. */
  static final class Relay {
    private Relay() {}

    public static void main(String[] args) throws Exception {
      InputStream in = new Zeros(Long.parseLong(args[0]));
      in = new CipherInputStream(new CipherInputStream(in, SVES.encryptor()), SVES.decryptor());
      Counter counter = new Counter();
      try (OutputStream out =
          new CipherOutputStream(
              new CipherOutputStream(counter, SVES.decryptor()), SVES.encryptor())) {
        in.transferTo(out);
      }
      System.out.print(counter.zeros);
    }
  }

  private static final class Zeros extends InputStream {
    private long remaining;

    Zeros(long length) {
      remaining = length;
    }

    @Override
    public int read() {
      return remaining-- > 0 ? 0 : -1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) {
      int count = (int) Math.min(length, remaining);
      Arrays.fill(bytes, offset, offset + Math.max(0, count), (byte) 0);
      remaining -= count;
      return count > 0 ? count : -1;
    }
  }

  private static final class Counter extends OutputStream {
    long zeros;

    @Override
    public void write(int b) {
      zeros += b == 0 ? 1 : 0;
    }
  }

  private static InputStream decrypting(InputStream source) throws GeneralSecurityException {
    return Ntru.decrypting(SVES.keys.getPrivate(), source, NO_AAD);
  }

  private static void assertBadTag(InputStream in) {
    assertThatIOException()
        .isThrownBy(in::readAllBytes)
        .withCauseExactlyInstanceOf(AEADBadTagException.class);
  }
}
