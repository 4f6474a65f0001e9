package org.ntrujca.stream;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ntrujca.ring.Wipe;

/**
 * Decrypts one message. It reports the end only once the whole message has proved authentic and has
 * been read; after any failure but the source's, every read fails. Not thread-safe.
 */
public final class DecryptingInputStream extends InputStream {
  private final Keyring keys;
  private final InputStream source;

  /** Room for a chunk, and for the byte which shows that it is not the last. */
  private final ByteBuffer sealed = ByteBuffer.allocate(ChunkCipher.SEALED_LENGTH + 1);

  /** The bytes from {@link #position} to {@link #limit} are yet to be read. */
  private final byte[] plaintext = new byte[ChunkCipher.PLAIN_LENGTH];

  /** Chosen once the start of the message has come. */
  private @Nullable Opener opener;

  private int position;
  private int limit;

  /** Set while a chunk could be lost, so that it stays set if an {@code Error} strikes then. */
  private boolean broken;

  private @Nullable Exception failure;
  private boolean ended;
  private boolean closed;

  public DecryptingInputStream(Keyring keys, InputStream source) {
    this.keys = keys;
    this.source = Objects.requireNonNull(source, "source");
  }

  @Override
  public int read() throws IOException {
    return awaitPlaintext() ? plaintext[position++] & 0xff : -1;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    if (length == 0) {
      return 0;
    }
    if (length >= plaintext.length && position == limit) {
      return decryptChunk(bytes, offset);
    }
    if (!awaitPlaintext()) {
      return -1;
    }
    int count = Math.min(length, limit - position);
    System.arraycopy(plaintext, position, bytes, offset, count);
    position += count;
    return count;
  }

  /** Spares the copy that {@code InputStream} would make. */
  @Override
  public long transferTo(OutputStream out) throws IOException {
    Objects.requireNonNull(out, "out");
    long total = 0;
    while (awaitPlaintext()) {
      int from = position;
      position = limit;
      out.write(plaintext, from, limit - from);
      total += position - from;
    }
    return total;
  }

  @Override
  public int available() {
    return limit - position;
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
    if (position == limit) {
      int count = decryptChunk(plaintext, 0);
      if (count < 0) {
        return false;
      }
      position = 0;
      limit = count;
    }
    return true;
  }

  /** Writes the next chunk's plaintext and returns its length, or -1 at the end of the message. */
  private int decryptChunk(byte[] target, int offset) throws IOException {
    if (closed) {
      throw new IOException("Stream closed");
    }
    if (broken) {
      throw refusal();
    }
    int count = 0;
    while (count == 0) {
      if (ended) {
        return -1;
      }
      boolean more = Chunker.fill(sealed, source);
      broken = true;
      count = advance(more, ByteBuffer.wrap(target, offset, plaintext.length).slice());
      broken = false;
    }
    return count;
  }

  /** Returns how much it wrote: one chunk, or nothing. */
  private int advance(boolean more, ByteBuffer out) throws IOException {
    try {
      if (opener == null) {
        opener = keys.openerFor(sealed.array(), sealed.position());
      }
      if (more) {
        opener.step(sealed.flip(), out, /* apart= */ true);
        sealed.compact();
      } else {
        opener.finish(sealed.flip(), out);
        ended = true;
      }
      return out.position();
    } catch (GeneralSecurityException | RuntimeException e) {
      failure = e;
      wipe();
      throw refusal();
    }
  }

  private IOException refusal() {
    return failure != null
        ? new IOException(failure.getMessage(), failure)
        : new IOException("Part of the message was lost when an earlier read failed");
  }

  private void wipe() {
    position = limit;
    Wipe.all(plaintext);
    if (opener != null) {
      opener.wipe();
    }
  }
}
