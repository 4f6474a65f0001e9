package org.ntrujca.scheme.sves;

import java.security.InvalidKeyException;
import java.security.spec.InvalidKeySpecException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.DecryptionKey;

/** The trapdoor f, with the h that decryption needs to encrypt again. */
public final class SvesPrivateKey extends DecryptionKey {
  private final SvesPublicKey publicKey;
  private final Trapdoor trapdoor;

  /** Takes ownership of the trapdoor and the raw key. */
  public SvesPrivateKey(SvesPublicKey publicKey, Trapdoor trapdoor, byte[] raw) {
    super(raw);
    this.publicKey = publicKey;
    this.trapdoor = trapdoor;
  }

  /** Returns this key if its halves belong together, and destroys it if not. */
  public SvesPrivateKey validated(Backend backend) throws InvalidKeySpecException {
    return validated(backend, 3);
  }

  /** The same for a key with h = factor·g/f. */
  public SvesPrivateKey validated(Backend backend, int factor) throws InvalidKeySpecException {
    if (weightOfG(backend, factor) <= 0) {
      destroy();
      throw new InvalidKeySpecException("The private key and its public half do not match");
    }
    return this;
  }

  /** The weight of the ternary g for which f·h = factor·g, or -1 if there is no such g. */
  public int weightOfG(Backend backend, int factor) {
    Ring ring = set().ring();
    short[] product = ring.zero();
    trapdoor.multiply(backend, publicKey.h(backend), product);
    int ternary = Masks.TRUE;
    int weight = 0;
    for (short coefficient : product) {
      int unit = Masks.equal(coefficient, factor) | Masks.equal(coefficient, ring.q() - factor);
      ternary &= unit | Masks.isZero(coefficient);
      weight -= unit;
    }
    Wipe.all(product);
    return Masks.select(ternary, weight, -1);
  }

  @Override
  public SvesPublicKey publicHalf() {
    return publicKey;
  }

  @Override
  public boolean rawHoldsPublicHalf() {
    return publicKey.profile().privateKeyHoldsH();
  }

  @Override
  public Decryptor decryptor(Backend backend) {
    BlockSeed seed = new BlockSeed.OfSecretLength(publicKey, backend.kernel());
    SvesEngine engine = new SvesEngine(publicKey, backend, seed);
    return new Decryptor() {
      @Override
      public byte @Nullable [] decrypt(byte[] ciphertext) throws InvalidKeyException {
        byte[] message = engine.decrypt(trapdoor, ciphertext);
        requireIntact(message);
        return message;
      }
    };
  }

  @Override
  protected void wipe() {
    trapdoor.wipe();
  }
}
