package org.ntrujca.stream;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ntrujca.ring.Wipe;

/**
 * Where the body of one message is written. Only {@link #complete} ends the message: {@code close}
 * also runs after failures, so it does nothing. Not thread-safe.
 */
public final class SealingStream extends OutputStream {
  private final Sealer sealer;
  private final OutputStream sink;
  private final ByteBuffer sealed;
  private final byte[] single = new byte[1];

  /** Set while bytes may have been lost. A body can swallow an exception, but not clear this. */
  private boolean broken;

  private boolean ended;

  public SealingStream(Sealer sealer, OutputStream sink) {
    this.sealer = sealer;
    this.sink = Objects.requireNonNull(sink, "sink");
    sealed = ByteBuffer.allocate(sealer.header.length() + ChunkCipher.SEALED_LENGTH);
  }

  @Override
  public void write(int b) throws IOException {
    single[0] = (byte) b;
    write(single, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    begin();
    ByteBuffer plaintext = ByteBuffer.wrap(bytes, offset, length);
    while (plaintext.hasRemaining()) {
      advance(plaintext);
    }
    broken = false;
  }

  /** Takes the rest of a source, straight from where it is read to, a chunk at a time. */
  public void writeAll(InputStream source) throws IOException {
    begin();
    // One byte more than a chunk shows that it is not the last.
    byte[] bytes = new byte[ChunkCipher.PLAIN_LENGTH + 1];
    ByteBuffer plaintext = ByteBuffer.wrap(bytes);
    try {
      while (Chunker.fill(plaintext, source)) {
        advance(plaintext.flip());
        plaintext.compact();
      }
      broken = false;
      write(bytes, 0, plaintext.position());
    } finally {
      Wipe.all(bytes);
    }
  }

  /** Flushes the sink. The chunk in progress stays here, since the format has no short ones. */
  @Override
  public void flush() throws IOException {
    if (!ended) {
      begin();
      sink.flush();
      broken = false;
    }
  }

  /** Writes the last chunk, which vouches that the message is whole, and flushes the sink. */
  public void complete() throws IOException {
    begin();
    advance(null);
    sink.flush();
  }

  /** Wipes what is held of the message, complete or not, and refuses further writes. */
  public void end() {
    ended = true;
    single[0] = 0;
    sealer.wipe();
  }

  private void begin() throws IOException {
    if (ended) {
      throw new IOException("The message ended when its body returned");
    }
    if (broken) {
      throw new IOException("The message is incomplete, because an earlier write failed");
    }
    broken = true;
  }

  /** Takes some of the plaintext or, given none, ends the message. Sends at most one chunk. */
  private void advance(@Nullable ByteBuffer plaintext) throws IOException {
    try {
      sealed.clear();
      if (plaintext != null) {
        sealer.step(plaintext, sealed, /* apart= */ true);
      } else {
        sealer.finish(ByteBuffer.allocate(0), sealed);
      }
    } catch (GeneralSecurityException e) {
      throw new IOException(e.getMessage(), e);
    }
    if (sealed.position() > 0) {
      sink.write(sealed.array(), 0, sealed.position());
      // System.out and its kind never throw, and tell of a full disk only when asked.
      if (sink instanceof PrintStream silent && silent.checkError()) {
        throw new IOException("The sink, a PrintStream, has failed");
      }
    }
  }
}
