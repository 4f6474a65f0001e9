package org.ntrujca.stream;

import javax.crypto.SecretKey;
import org.ntrujca.ring.Wipe;

/** A key that owns its bytes. {@code SecretKeySpec} keeps a copy that nothing can wipe. */
final class WipeableKey implements SecretKey {
  private static final long serialVersionUID = 1;

  private final String algorithm;
  private final byte[] bytes;

  WipeableKey(String algorithm, byte[] bytes) {
    this.algorithm = algorithm;
    this.bytes = bytes;
  }

  /** Leaves a key of zeros, which can overwrite this one inside a cipher. */
  void wipe() {
    Wipe.all(bytes);
  }

  @Override
  public String getAlgorithm() {
    return algorithm;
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
