package org.ntrujca.stream;

import static org.ntrujca.stream.ChunkCipher.PLAIN_LENGTH;
import static org.ntrujca.stream.ChunkCipher.TAG_LENGTH;

import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.util.List;
import javax.crypto.AEADBadTagException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.DecapsulationKey;
import org.ntrujca.scheme.DecryptionKey;
import org.ntrujca.scheme.PrivateHalf;

/**
 * Decrypts, with whichever of some keys of one set opens the first chunk. No plaintext is written
 * before its chunk has been authenticated.
 */
public final class Opener extends Chunker {
  private final List<PrivateHalf> candidates;
  private final Multiplier multiplier;
  private final ByteBuffer receivedHeader;

  /** The candidate that is being tried, or that has fitted. */
  private PrivateHalf key;

  /** Refuses keys of a set that is not standard. */
  public Opener(List<PrivateHalf> candidates, Multiplier multiplier) throws InvalidKeyException {
    this(candidates, multiplier, new Header(candidates.get(0).set()));
  }

  private Opener(List<PrivateHalf> candidates, Multiplier multiplier, Header header) {
    super(header, ChunkCipher.SEALED_LENGTH);
    this.candidates = candidates;
    this.multiplier = multiplier;
    receivedHeader = ByteBuffer.allocate(header.length());
    key = candidates.get(0);
  }

  @Override
  public Opener next() {
    return new Opener(candidates, multiplier, header);
  }

  @Override
  public long updateSize(int inputLength) {
    return innerChunks(sealedBytes(inputLength)) * PLAIN_LENGTH;
  }

  @Override
  public long finalSize(int inputLength) {
    long sealed = sealedBytes(inputLength);
    long plaintext = sealed - (innerChunks(sealed) + 1) * TAG_LENGTH;
    // If the last chunk is too short for a tag, those before it still need their room.
    return Math.max(plaintext, updateSize(inputLength));
  }

  @Override
  boolean readHeader(ByteBuffer in) {
    boolean incomplete = receivedHeader.hasRemaining();
    fill(receivedHeader, in);
    return incomplete;
  }

  @Override
  void begin(ByteBuffer chunk, boolean last, ByteBuffer out)
      throws AEADBadTagException, InvalidKeyException {
    byte[] encapsulation = header.decode(receivedHeader.array(), receivedHeader.position());
    for (PrivateHalf candidate : candidates) {
      key = candidate;
      ChunkCipher cipher = cipherOf(encapsulation);
      if (cipher != null && opens(cipher, chunk.duplicate(), last, out)) {
        return;
      }
    }
    throw rejection(0);
  }

  @Override
  void process(ChunkCipher cipher, ByteBuffer chunk, boolean last, ByteBuffer out)
      throws AEADBadTagException, InvalidKeyException {
    if (!opens(cipher, chunk, last, out)) {
      throw rejection(cipher.number());
    }
  }

  /** Null if the key rejects the encapsulation. */
  private @Nullable ChunkCipher cipherOf(byte[] encapsulation) throws InvalidKeyException {
    byte[] secret = decapsulate(encapsulation);
    if (secret == null) {
      return null;
    }
    try {
      return secret.length == KeySchedule.SECRET_LENGTH
          ? rekey(secret, key.publicHalf(), receivedHeader.array())
          : null;
    } finally {
      Wipe.all(secret);
    }
  }

  private boolean opens(ChunkCipher cipher, ByteBuffer chunk, boolean last, ByteBuffer out)
      throws InvalidKeyException {
    key.requireIntact();
    // Only an empty message ends in an empty chunk, so that a message has one encoding.
    int shortest = cipher.number() == 0 ? TAG_LENGTH : TAG_LENGTH + 1;
    return chunk.remaining() >= shortest && cipher.open(chunk, last, out);
  }

  private long sealedBytes(int inputLength) {
    return pendingAfter(Math.max(0, inputLength - receivedHeader.remaining()));
  }

  private byte @Nullable [] decapsulate(byte[] encapsulation) throws InvalidKeyException {
    return key instanceof DecapsulationKey kem
        ? kem.decapsulate(encapsulation, multiplier)
        : ((DecryptionKey) key).decrypt(encapsulation, multiplier);
  }

  /** A rejected encapsulation reads as a bad first chunk, whichever kind of key it was for. */
  private static AEADBadTagException rejection(long chunk) {
    return new AEADBadTagException(
        chunk == 0
            ? "The stream does not open: the key or the associated data is wrong,"
                + " or the stream is altered or cut short"
            : "The stream is altered, cut short or extended after "
                + chunk * PLAIN_LENGTH
                + " bytes of plaintext");
  }
}
