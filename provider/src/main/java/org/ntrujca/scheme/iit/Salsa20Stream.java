package org.ntrujca.scheme.iit;

import org.bouncycastle.crypto.engines.Salsa20Engine;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.crypto.params.ParametersWithIV;
import org.ntrujca.ring.Wipe;

/** The key stream of Salsa20/20, with the key Z and a nonce of zeros. */
final class Salsa20Stream implements IndexStream {
  private static final int KEY_LENGTH = 32;
  private static final int NONCE_LENGTH = 8;

  private final Salsa20Engine engine = new Salsa20Engine();
  private final byte[] stream;

  Salsa20Stream(int length) {
    stream = new byte[length];
  }

  @Override
  public byte[] expand(byte[] z) {
    restart(z);
    engine.processBytes(stream, 0, stream.length, stream, 0);
    return stream;
  }

  /** The engine cannot be erased, but a new key replaces its state and its buffered block. */
  @Override
  public void wipe() {
    restart(new byte[KEY_LENGTH]);
  }

  private void restart(byte[] key) {
    KeyParameter copy = new KeyParameter(key);
    engine.init(true, new ParametersWithIV(copy, new byte[NONCE_LENGTH]));
    Wipe.all(copy.getKey());
    Wipe.all(stream);
  }
}
