package org.ntrujca.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.ntrujca.stream.Recipient.CHUNK;
import static org.ntrujca.stream.Recipient.SVES;
import static org.ntrujca.support.Seeded.bytes;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.IntFunction;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Run;

/** A stream touches only its own part of a buffer, whatever the JDK's GCM would do with it. */
class CallersBuffersTest {
  private static final byte[] HEADER = bytes(9);
  private static final int CHUNKS = 100;

  @ParameterizedTest
  @EnumSource
  void onEveryJdk(Jdk jdk) {
    String classPath = System.getProperty("java.class.path");

    assertThat(Run.of(jdk.tool("java"), "-cp", classPath, getClass().getName()).output())
        .isEqualTo("passed");
  }

  public static void main(String[] args) throws Exception {
    byte[] message = bytes(150_000);
    byte[] stream = SVES.encrypt(message);
    byte[] altered = stream.clone();
    altered[altered.length - 1] ^= 1;
    for (IntFunction<ByteBuffer> kind :
        List.<IntFunction<ByteBuffer>>of(ByteBuffer::allocate, ByteBuffer::allocateDirect)) {
      assertThat(keepsMarksAndNeighbours(SVES.encryptor(), message, kind)).isNull();
      assertThat(keepsMarksAndNeighbours(SVES.decryptor(), stream, kind)).isNull();
      assertThat(keepsMarksAndNeighbours(SVES.decryptor(), altered, kind))
          .isInstanceOf(AEADBadTagException.class);
    }
    oneArrayForBothIsNotCopiedForEachChunk();
    System.out.print("passed");
  }

  /** Returns what {@code doFinal} threw. */
  private static Throwable keepsMarksAndNeighbours(
      Cipher cipher, byte[] input, IntFunction<ByteBuffer> kind) {
    int trailerAt = HEADER.length + cipher.getOutputSize(input.length);
    ByteBuffer in = kind.apply(input.length).put(0, input).mark();
    ByteBuffer out =
        kind.apply(trailerAt + HEADER.length).mark().put(HEADER).put(trailerAt, HEADER);

    Throwable thrown = catchThrowable(() -> cipher.doFinal(in, out));

    assertThat(out.slice(0, HEADER.length)).isEqualTo(ByteBuffer.wrap(HEADER));
    assertThat(out.slice(trailerAt, HEADER.length)).isEqualTo(ByteBuffer.wrap(HEADER));
    assertThat(out.position()).isEqualTo(thrown == null ? trailerAt : HEADER.length);
    assertThat(out.reset().position()).isZero();
    assertThat(in.reset().position()).isZero();
    return thrown;
  }

  private static void oneArrayForBothIsNotCopiedForEachChunk() throws Exception {
    int length = CHUNKS * CHUNK;
    byte[] memory = new byte[3 * length];
    ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = thread.getCurrentThreadAllocatedBytes();

    SVES.encryptor().doFinal(memory, 0, length, memory, length);

    assertThat(thread.getCurrentThreadAllocatedBytes() - before).isLessThan(5L * length);
  }
}
