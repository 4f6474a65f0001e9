package org.ntrujca.scheme.iit;

import org.ntrujca.params.IitSet;
import org.ntrujca.scheme.sves.HashStream;

/** Expands Z, the hash of the seed of r, to a fixed number of bytes. Holds buffers. */
interface IndexStream {
  /** Makes the set's stream, of at least {@code length} bytes. */
  static IndexStream of(IitSet set, int length) {
    return switch (set.stream()) {
      case HASH -> new Hashed(new HashStream(set.hash(), length));
      case SALSA20 -> new Salsa20Stream(length);
      case SNOW2 -> new Snow2Stream(length);
    };
  }

  /** Returns the stream for Z, in a buffer that the next call overwrites. */
  byte[] expand(byte[] z);

  void wipe();

  /** The stream of EESS #1. */
  record Hashed(HashStream stream) implements IndexStream {
    @Override
    public byte[] expand(byte[] z) {
      return stream.expand(z);
    }

    @Override
    public void wipe() {
      stream.wipe();
    }
  }
}
