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

  /** A chunk's worth of input completes at most one chunk. */
  private final byte[] sealed = new byte[ChunkCipher.SEALED_LENGTH];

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
    while (!plaintext.hasRemaining()) {
      if (closed) {
        throw new IOException("Stream closed");
      }
      if (failure != null) {
        throw new IOException(failure.getMessage(), failure);
      }
      if (ended) {
        return false;
      }
      // If the source fails, as on a timeout, nothing has changed and the caller may try again.
      decrypt(source.read(sealed, 0, sealed.length));
    }
    return true;
  }

  private void decrypt(int count) {
    plaintext.clear();
    try {
      if (count >= 0) {
        opener.update(ByteBuffer.wrap(sealed, 0, count), plaintext);
      } else {
        opener.finish(plaintext);
        opener.reset();
        ended = true;
      }
      plaintext.flip();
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
