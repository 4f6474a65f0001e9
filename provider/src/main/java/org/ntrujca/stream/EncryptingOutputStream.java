package org.ntrujca.stream;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Encrypts one message, which {@link #close} completes. Not thread-safe. */
public final class EncryptingOutputStream extends OutputStream {
  private final Sealer sealer;
  private final OutputStream sink;
  private final ByteBuffer sealed;
  private final byte[] single = new byte[1];

  /** Set while the sink may have lost bytes. Such a message must never be completed. */
  private boolean broken;

  private boolean closed;

  public EncryptingOutputStream(Sealer sealer, OutputStream sink, byte[] aad) {
    this.sealer = sealer;
    this.sink = Objects.requireNonNull(sink, "sink");
    sealer.updateAad(ByteBuffer.wrap(aad));
    sealed = ByteBuffer.allocate(sealer.header.length() + ChunkCipher.SEALED_LENGTH);
  }

  @Override
  public void write(int b) throws IOException {
    single[0] = (byte) b;
    write(single, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    if (closed) {
      throw new IOException("Stream closed");
    }
    ByteBuffer plaintext = ByteBuffer.wrap(bytes, offset, length);
    while (plaintext.hasRemaining()) {
      advance(plaintext);
    }
  }

  /** Flushes the sink. The chunk in progress stays here, since the format has no short ones. */
  @Override
  public void flush() throws IOException {
    if (!closed) {
      sink.flush();
    }
  }

  @Override
  public void close() throws IOException {
    if (closed) {
      return;
    }
    closed = true;
    try (sink) {
      advance(null);
      sink.flush();
    } finally {
      Arrays.fill(single, (byte) 0);
      sealer.reset();
    }
  }

  /** Takes some of the plaintext or, given none, ends the message. Sends at most one chunk. */
  private void advance(@Nullable ByteBuffer plaintext) throws IOException {
    if (broken) {
      throw new IOException("The message is incomplete, because an earlier write failed");
    }
    broken = true;
    try {
      sealed.clear();
      if (plaintext != null) {
        sealer.step(plaintext, sealed, /* apart= */ true);
      } else {
        sealer.finish(sealed);
      }
    } catch (GeneralSecurityException e) {
      throw new IOException(e.getMessage(), e);
    }
    if (sealed.position() > 0) {
      sink.write(sealed.array(), 0, sealed.position());
    }
    broken = false;
  }
}
