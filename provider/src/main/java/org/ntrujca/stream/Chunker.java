package org.ntrujca.stream;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.security.ProviderException;
import javax.crypto.AEADBadTagException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.PublicHalf;

/**
 * Cuts one message, which arrives in pieces of any size, into chunks.
 *
 * <p>A full chunk waits for one more byte, since only that shows it not to be the last. Callers
 * supply as much room as {@link #updateSize} or {@link #finalSize} asks for, and end each message
 * with {@link #finish} or, to give it up, {@link #wipe}. Not thread-safe.
 */
public abstract sealed class Chunker permits Sealer, Opener {
  final Header header;
  private final KeySchedule schedule = new KeySchedule();
  private final ByteBuffer pending;
  private @Nullable ChunkCipher cipher;
  private boolean started;

  Chunker(Header header, int chunkLength) {
    this.header = header;
    pending = ByteBuffer.allocate(chunkLength);
  }

  /** A chunker for another message under the same key. It shares no changing state with this. */
  public abstract Chunker next();

  /** What {@link #update} writes for this much input, if all goes well. */
  public abstract long updateSize(int inputLength);

  /** What {@link #finish} writes for this much input, if all goes well. */
  public abstract long finalSize(int inputLength);

  /** Takes what belongs to the header from the start of the input, and says if anything did. */
  abstract boolean readHeader(ByteBuffer in);

  /**
   * Establishes the message's secret, gives it to {@link #rekey}, and processes the first chunk.
   */
  abstract void begin(ByteBuffer chunk, boolean last, ByteBuffer out)
      throws AEADBadTagException, InvalidKeyException;

  abstract void process(ChunkCipher cipher, ByteBuffer chunk, boolean last, ByteBuffer out)
      throws AEADBadTagException, InvalidKeyException;

  /** Whether the message has had any input. */
  public final boolean isStarted() {
    return started;
  }

  /** Takes associated data, which must come before any input. */
  public final void updateAad(ByteBuffer aad) {
    schedule.updateAad(aad);
  }

  /**
   * Consumes the input, which may overlap the output in any way.
   *
   * @throws AEADBadTagException if the header or a chunk is bad; earlier chunks have been written
   * @throws InvalidKeyException if the private key has been destroyed
   */
  public final void update(ByteBuffer in, ByteBuffer out)
      throws AEADBadTagException, InvalidKeyException {
    int written = Math.toIntExact(updateSize(in.remaining()));
    if (Overlap.isPossible(in, out, written)) {
      consumeInPlace(in, out, written);
    } else {
      consume(in, out, /* apart= */ true);
    }
  }

  /**
   * Consumes the rest of the message, and then wipes what is held of it. Fails as {@link #update}
   * does, but takes back all of the output, which must start empty.
   */
  public final void finish(ByteBuffer in, ByteBuffer out)
      throws AEADBadTagException, InvalidKeyException {
    try {
      update(in, out);
      flush(/* last= */ true, out);
    } catch (Throwable e) {
      takeBack(out, 0, out.position());
      throw e;
    } finally {
      wipe();
    }
  }

  /** Processes a whole message, and yields all of the result or none. Fails as {@link #update}. */
  public final byte[] whole(byte[] input) throws AEADBadTagException, InvalidKeyException {
    byte[] output = allocate(finalSize(input.length));
    try {
      finish(ByteBuffer.wrap(input), ByteBuffer.wrap(output));
      return output;
    } catch (Throwable e) {
      Wipe.all(output); // An Error inside GCM may leave a chunk that finish has not counted.
      throw e;
    }
  }

  /** Erases what is held of the message and its key. Nothing but {@link #next} may follow. */
  public final void wipe() {
    Wipe.all(pending.array());
    dropCipher();
  }

  /** Makes an array for an output, if one can be so long. */
  public static byte[] allocate(long size) {
    if (size > Integer.MAX_VALUE) {
      throw new ProviderException("No array holds " + size + " bytes; pass the input in pieces");
    }
    return new byte[(int) size];
  }

  /** Zeroes {@code length} bytes of an output from {@code start}, and moves back to there. */
  static void takeBack(ByteBuffer out, int start, int length) {
    for (int i = 0; i < length; i++) {
      out.put(start + i, (byte) 0);
    }
    out.position(start);
  }

  /** Makes the message's cipher, in place of any that has been tried, and returns it. */
  final ChunkCipher rekey(byte[] secret, PublicHalf recipient, byte[] encodedHeader) {
    dropCipher();
    cipher = new ChunkCipher(schedule.derive(secret, recipient, encodedHeader));
    return cipher;
  }

  final boolean hasBegun() {
    return cipher != null;
  }

  /** The bytes of chunks that are on hand once this many more have come. */
  final long pendingAfter(int chunkBytes) {
    return (long) pending.position() + chunkBytes;
  }

  /** How many chunks these bytes make, the last one apart. */
  final long innerChunks(long bytes) {
    return Math.max(0, bytes - 1) / pending.capacity();
  }

  /** Moves as much as fits. */
  static void fill(ByteBuffer target, ByteBuffer source) {
    int count = Math.min(target.remaining(), source.remaining());
    target.put(target.position(), source, source.position(), count);
    target.position(target.position() + count);
    source.position(source.position() + count);
  }

  /**
   * Fills an array's buffer, and returns false if the source ends first. If that fails, as on a
   * timeout, nothing is lost and the caller may try again.
   */
  static boolean fill(ByteBuffer target, InputStream source) throws IOException {
    while (target.hasRemaining()) {
      int from = target.arrayOffset() + target.position();
      int count = source.read(target.array(), from, target.remaining());
      if (count < 0) {
        return false;
      }
      target.position(target.position() + count);
    }
    return true;
  }

  /**
   * Moves the input so far into the output that writing never catches up with reading. Only the end
   * that then sticks out is copied aside: under three chunks, and 16 bytes for each other one.
   */
  private void consumeInPlace(ByteBuffer in, ByteBuffer out, int written)
      throws AEADBadTagException, InvalidKeyException {
    int tags = in.remaining() / ChunkCipher.PLAIN_LENGTH + 1;
    int gain = header.length() + pending.position() + tags * ChunkCipher.TAG_LENGTH;
    int lead = Math.min(gain, written);
    int moved = Math.min(in.remaining(), written - lead);
    byte[] end = new byte[in.remaining() - moved];
    in.get(in.position() + moved, end);
    ByteBuffer start = out.slice(out.position() + lead, moved).put(0, in, in.position(), moved);
    in.position(in.limit());
    try {
      consume(start, out, /* apart= */ false);
      consume(ByteBuffer.wrap(end), out, /* apart= */ true);
    } finally {
      Wipe.all(end);
    }
  }

  private void consume(ByteBuffer in, ByteBuffer out, boolean apart)
      throws AEADBadTagException, InvalidKeyException {
    while (in.hasRemaining()) {
      step(in, out, apart);
    }
  }

  /**
   * Takes some of the input, which must not be empty, or else makes room for it. Writes at most one
   * chunk.
   *
   * @param apart whether the output is known not to overlap the input
   */
  final void step(ByteBuffer in, ByteBuffer out, boolean apart)
      throws AEADBadTagException, InvalidKeyException {
    started = true;
    if (readHeader(in)) {
      return;
    }
    int length = pending.capacity();
    if (!pending.hasRemaining()) {
      flush(/* last= */ false, out);
    } else if (apart && in.hasArray() && pending.position() == 0 && in.remaining() > length) {
      // A copy can cost half as much as GCM itself. Only arrays are spared it: a direct buffer
      // may map a file, which could change between its authentication and its decryption.
      take(in.slice(in.position(), length), /* last= */ false, out);
      in.position(in.position() + length);
    } else {
      fill(pending, in);
    }
  }

  private void flush(boolean last, ByteBuffer out) throws AEADBadTagException, InvalidKeyException {
    take(pending.flip(), last, out);
    pending.clear();
  }

  private void take(ByteBuffer chunk, boolean last, ByteBuffer out)
      throws AEADBadTagException, InvalidKeyException {
    if (cipher == null) {
      begin(chunk, last, out);
    } else {
      process(cipher, chunk, last, out);
    }
  }

  private void dropCipher() {
    ChunkCipher used = cipher;
    cipher = null;
    if (used != null) {
      used.wipe();
    }
  }
}
