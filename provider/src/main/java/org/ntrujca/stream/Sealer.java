package org.ntrujca.stream;

import static org.ntrujca.stream.ChunkCipher.SEALED_LENGTH;
import static org.ntrujca.stream.ChunkCipher.TAG_LENGTH;

import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.security.ProviderException;
import javax.crypto.IllegalBlockSizeException;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.EncapsulationKey;
import org.ntrujca.scheme.EncryptionKey;
import org.ntrujca.scheme.PublicHalf;

/** Encrypts. The header goes out with a message's first chunk, and has a secret drawn just then. */
public final class Sealer extends Chunker {
  private final PublicHalf key;
  private final Multiplier multiplier;
  private final ByteSource random;

  /** Refuses a key of a set that is not standard. */
  public Sealer(PublicHalf key, Multiplier multiplier, ByteSource random)
      throws InvalidKeyException {
    this(key, multiplier, random, new Header(key.set()));
  }

  private Sealer(PublicHalf key, Multiplier multiplier, ByteSource random, Header header) {
    super(header, ChunkCipher.PLAIN_LENGTH);
    this.key = key;
    this.multiplier = multiplier;
    this.random = random;
  }

  @Override
  public Sealer next() {
    return new Sealer(key, multiplier, random, header);
  }

  @Override
  public long updateSize(int inputLength) {
    long chunks = innerChunks(pendingAfter(inputLength));
    return chunks == 0 ? 0 : headerDue() + chunks * SEALED_LENGTH;
  }

  @Override
  public long finalSize(int inputLength) {
    long plaintext = pendingAfter(inputLength);
    return headerDue() + plaintext + (innerChunks(plaintext) + 1) * TAG_LENGTH;
  }

  @Override
  boolean readHeader(ByteBuffer in) {
    return false; // A plaintext has none.
  }

  @Override
  void begin(ByteBuffer chunk, boolean last, ByteBuffer out) {
    byte[] secret = new byte[KeySchedule.SECRET_LENGTH];
    try {
      byte[] encoded = header.encode(encapsulate(secret));
      out.put(encoded);
      rekey(secret, key, encoded).seal(chunk, last, out);
    } finally {
      Wipe.all(secret);
    }
  }

  @Override
  void process(ChunkCipher cipher, ByteBuffer chunk, boolean last, ByteBuffer out) {
    cipher.seal(chunk, last, out);
  }

  private int headerDue() {
    return hasBegun() ? 0 : header.length();
  }

  /** Makes a fresh secret, writes it to {@code secret}, and returns its ciphertext. */
  private byte[] encapsulate(byte[] secret) {
    if (key instanceof EncapsulationKey kem) {
      return kem.encapsulateFromSeed(random, multiplier, secret);
    }
    random.nextBytes(secret);
    try {
      return ((EncryptionKey) key).encrypt(secret, random, multiplier);
    } catch (IllegalBlockSizeException e) {
      // Every standard set holds 32 bytes, so it is the salts that have failed.
      throw new ProviderException(e.getMessage(), e);
    }
  }
}
