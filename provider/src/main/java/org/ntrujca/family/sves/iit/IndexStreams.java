package org.ntrujca.family.sves.iit;

import java.nio.ByteBuffer;
import org.bouncycastle.crypto.engines.Salsa20Engine;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.crypto.params.ParametersWithIV;
import org.ntrujca.family.sves.Seed;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.Workspace;

/** The three ways to expand Z, the hash of the seed of r. */
final class IndexStreams {
  private static final int SALSA20_NONCE_LENGTH = 8;

  private IndexStreams() {}

  /** The set's stream, of at least this length. */
  static byte[] expand(IitSet set, Seed seed, int length, Workspace work) {
    return switch (set.stream()) {
      case HASH -> seed.hashAndExpand(length, Integer.BYTES);
      case SALSA20 -> salsa20(seed.hash(), length, work);
      case SNOW2 -> snow2(seed.hash(), length, work);
    };
  }

  /** The key stream of Salsa20/20, with the key Z and a nonce of zeros. */
  private static byte[] salsa20(byte[] z, int length, Workspace work) {
    Salsa20Engine engine = new Salsa20Engine();
    KeyParameter key = new KeyParameter(z);
    ParametersWithIV parameters = new ParametersWithIV(key, new byte[SALSA20_NONCE_LENGTH]);
    try {
      engine.init(true, parameters);
      byte[] stream = work.bytes(length);
      engine.processBytes(stream, 0, length, stream, 0);
      return stream;
    } finally {
      // The engine cannot be erased, but a new key replaces its state and its buffered block.
      Wipe.all(key.getKey());
      engine.init(true, parameters);
    }
  }

  /** The key stream of SNOW 2.0, with the key Z and an IV of zeros, each word high byte first. */
  private static byte[] snow2(byte[] z, int length, Workspace work) {
    int words = (length + Integer.BYTES - 1) / Integer.BYTES;
    ByteBuffer stream = ByteBuffer.wrap(work.bytes(words * Integer.BYTES));
    Snow2 cipher = new Snow2();
    try {
      cipher.start(z, new int[Snow2.IV_WORDS]);
      while (stream.hasRemaining()) {
        stream.putInt(cipher.next());
      }
      return stream.array();
    } finally {
      cipher.wipe();
    }
  }
}
