package org.ntrujca.stream;

import static org.ntrujca.stream.ChunkCipher.PLAIN_LENGTH;
import static org.ntrujca.stream.ChunkCipher.TAG_LENGTH;

import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import javax.crypto.AEADBadTagException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.DecapsulationKey;
import org.ntrujca.scheme.DecryptionKey;
import org.ntrujca.scheme.PrivateHalf;

/** Decrypts. No plaintext is written before its chunk has been authenticated. */
public final class Opener extends Chunker {
  private final PrivateHalf key;
  private final Multiplier multiplier;
  private final ByteBuffer receivedHeader;

  /** Refuses a destroyed key, and one of a set that is not standard. */
  public Opener(PrivateHalf key, Multiplier multiplier) throws InvalidKeyException {
    this(key, multiplier, new Header(key.set()));
    key.requireIntact();
  }

  private Opener(PrivateHalf key, Multiplier multiplier, Header header) {
    super(key.publicHalf(), header, ChunkCipher.SEALED_LENGTH);
    this.key = key;
    this.multiplier = multiplier;
    receivedHeader = ByteBuffer.allocate(header.length());
  }

  @Override
  public Opener next() {
    return new Opener(key, multiplier, header);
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
  ChunkCipher begin(ByteBuffer out) throws AEADBadTagException, InvalidKeyException {
    byte[] secret = decapsulate(header.decode(receivedHeader.array(), receivedHeader.position()));
    if (secret == null) {
      throw rejection(0);
    }
    try {
      if (secret.length != KeySchedule.SECRET_LENGTH) {
        throw rejection(0);
      }
      return cipherFor(secret, receivedHeader.array());
    } finally {
      Wipe.all(secret);
    }
  }

  @Override
  void process(ChunkCipher cipher, ByteBuffer chunk, boolean last, ByteBuffer out)
      throws AEADBadTagException, InvalidKeyException {
    key.requireIntact();
    // Only an empty message ends in an empty chunk, so that a message has one encoding.
    int shortest = cipher.number() == 0 ? TAG_LENGTH : TAG_LENGTH + 1;
    if (chunk.remaining() < shortest || !cipher.open(chunk, last, out)) {
      throw rejection(cipher.number());
    }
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
