package org.ntrujca.scheme.iit;

import java.nio.ByteBuffer;
import org.ntrujca.ring.Wipe;

/** The key stream of SNOW 2.0, with the key Z and an IV of zeros, each word high byte first. */
final class Snow2Stream implements IndexStream {
  private static final int[] ZERO_IV = new int[Snow2.IV_WORDS];

  private final Snow2 cipher = new Snow2();
  private final ByteBuffer stream;

  Snow2Stream(int length) {
    stream = ByteBuffer.allocate((length + Integer.BYTES - 1) / Integer.BYTES * Integer.BYTES);
  }

  @Override
  public byte[] expand(byte[] z) {
    cipher.start(z, ZERO_IV);
    for (int i = 0; i < stream.capacity(); i += Integer.BYTES) {
      stream.putInt(i, cipher.next());
    }
    return stream.array();
  }

  @Override
  public void wipe() {
    cipher.wipe();
    Wipe.all(stream.array());
  }
}
