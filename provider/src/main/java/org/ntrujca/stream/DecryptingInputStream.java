package org.ntrujca.stream;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Decrypts one message. It reports the end only once the whole message has proved authentic; after
 * a bad chunk every read fails. Not thread-safe.
 */
public final class DecryptingInputStream extends InputStream {
  private final Opener opener;
  private final InputStream source;

  /** Room for a chunk, and for the byte which shows that it is not the last. */
  private final ByteBuffer sealed = ByteBuffer.allocate(ChunkCipher.SEALED_LENGTH + 1);

  private final ByteBuffer plaintext = ByteBuffer.allocate(ChunkCipher.PLAIN_LENGTH).limit(0);
  private @Nullable Exception failure;
  private boolean ended;
  private boolean closed;

  public DecryptingInputStream(Opener opener, InputStream source, byte[] aad) {
    this.opener = opener;
    this.source = Objects.requireNonNull(source, "source");
    opener.updateAad(ByteBuffer.wrap(aad));
  }

  @Override
  public int read() throws IOException {
    return awaitPlaintext() ? Byte.toUnsignedInt(plaintext.get()) : -1;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    if (length == 0) {
      return 0;
    }
    if (length >= ChunkCipher.PLAIN_LENGTH && !plaintext.hasRemaining()) {
      return decryptChunk(ByteBuffer.wrap(bytes, offset, length));
    }
    if (!awaitPlaintext()) {
      return -1;
    }
    int count = Math.min(length, plaintext.remaining());
    plaintext.get(bytes, offset, count);
    return count;
  }

  @Override
  public int available() {
    return plaintext.remaining();
  }

  @Override
  public void close() throws IOException {
    if (closed) {
      return;
    }
    closed = true;
    try (source) {
      wipe();
    }
  }

  /** False at the end of the message. */
  private boolean awaitPlaintext() throws IOException {
    if (!plaintext.hasRemaining()) {
      int count = decryptChunk(ByteBuffer.wrap(plaintext.array()));
      plaintext.rewind().limit(Math.max(0, count));
    }
    return plaintext.hasRemaining();
  }

  /** Writes the next chunk's plaintext and returns its length, or -1 at the end of the message. */
  private int decryptChunk(ByteBuffer out) throws IOException {
    int start = out.position();
    while (failure != null || out.position() == start) {
      if (closed) {
        throw new IOException("Stream closed");
      }
      if (failure != null) {
        throw new IOException(failure.getMessage(), failure);
      }
      if (ended) {
        return -1;
      }
      advance(fillSealed(), out);
    }
    return out.position() - start;
  }

  /**
   * False if the source ends first. If it fails, as on a timeout, nothing is lost and the caller
   * may try again.
   */
  private boolean fillSealed() throws IOException {
    while (sealed.hasRemaining()) {
      int count = source.read(sealed.array(), sealed.position(), sealed.remaining());
      if (count < 0) {
        return false;
      }
      sealed.position(sealed.position() + count);
    }
    return true;
  }

  private void advance(boolean more, ByteBuffer out) {
    try {
      if (more) {
        opener.step(sealed.flip(), out, /* apart= */ true);
        sealed.compact();
      } else {
        opener.update(sealed.flip(), out);
        opener.finish(out);
        opener.reset();
        ended = true;
      }
    } catch (GeneralSecurityException | RuntimeException e) {
      failure = e;
      wipe();
    }
  }

  private void wipe() {
    Arrays.fill(plaintext.limit(0).array(), (byte) 0);
    opener.reset();
  }
}
