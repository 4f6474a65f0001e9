package org.ntrujca.stream;

import javax.crypto.SecretKey;
import org.ntrujca.ring.Wipe;

/** An AES key that owns its bytes. {@code SecretKeySpec} keeps a copy that nothing can wipe. */
final class WipeableKey implements SecretKey {
  private static final long serialVersionUID = 1;

  private final byte[] bytes;

  WipeableKey(byte[] bytes) {
    this.bytes = bytes;
  }

  /** Leaves a key of zeros, which can overwrite this one inside a cipher. */
  void wipe() {
    Wipe.all(bytes);
  }

  @Override
  public String getAlgorithm() {
    return "AES";
  }

  @Override
  public String getFormat() {
    return "RAW";
  }

  @Override
  public byte[] getEncoded() {
    return bytes.clone();
  }
}
