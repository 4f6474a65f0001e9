package org.ntrujca.family.sves;

import java.security.InvalidKeyException;
import java.security.spec.InvalidKeySpecException;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.ring.Masks;
import org.ntrujca.scheme.DecryptionKey;
import org.ntrujca.scheme.Workspace;

/** The trapdoor f, with the h that decryption needs to encrypt again. */
public final class SvesPrivateKey extends DecryptionKey {
  private final SvesPublicKey publicKey;
  private final Trapdoor f;
  private final boolean rawHoldsH;

  /** For a format that holds or determines h. */
  public SvesPrivateKey(SvesPublicKey publicKey, Trapdoor f, byte[] raw) {
    this(publicKey, f, raw, true);
  }

  public SvesPrivateKey(SvesPublicKey publicKey, Trapdoor f, byte[] raw, boolean rawHoldsH) {
    super(raw);
    this.publicKey = publicKey;
    this.f = f;
    this.rawHoldsH = rawHoldsH;
  }

  /**
   * Returns this key if f·h = factor·g for a ternary g of a fitting weight, and destroys it if not.
   */
  public SvesPrivateKey validated(int factor, IntPredicate weightOfG, Workspace work)
      throws InvalidKeySpecException {
    int q = work.ring().q();
    int ternary = Masks.TRUE;
    int weight = 0;
    for (short coefficient : f.times(publicKey.h(work.conversions()), work)) {
      int unit = Masks.equal(coefficient, factor) | Masks.equal(coefficient, q - factor);
      ternary &= unit | Masks.isZero(coefficient);
      weight -= unit;
    }
    if (ternary == 0 || !weightOfG.test(weight)) {
      destroy();
      throw new InvalidKeySpecException("The private key and its public half do not match");
    }
    return this;
  }

  @Override
  public SvesPublicKey publicHalf() {
    return publicKey;
  }

  @Override
  public boolean rawHoldsPublicHalf() {
    return rawHoldsH;
  }

  @Override
  public byte @Nullable [] decrypt(byte[] ciphertext, Multiplier multiplier)
      throws InvalidKeyException {
    byte[] message = Sves.decrypt(publicKey, f, ciphertext, multiplier);
    requireIntact(message);
    return message;
  }

  @Override
  protected void wipe() {
    f.wipe();
  }
}
