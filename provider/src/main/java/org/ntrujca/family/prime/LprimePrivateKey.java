package org.ntrujca.family.prime;

import java.security.InvalidKeyException;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.DecapsulationKey;
import org.ntrujca.scheme.EncapsulationKey;
import org.ntrujca.scheme.Precomputed;
import org.ntrujca.scheme.Workspace;

/** The short a, and decapsulation with it. Both a·B and the sender's b·A are close to a·b·G. */
final class LprimePrivateKey extends DecapsulationKey {
  private final LprimePublicKey publicKey;
  private final short[] a;
  private final Precomputed<short[]> timesA;
  private final byte[] rho;

  LprimePrivateKey(byte[] raw, short[] a, byte[] rho, LprimePublicKey publicKey) {
    super(raw);
    this.publicKey = publicKey;
    this.a = a.clone();
    this.rho = rho.clone();
    Ring ring = publicKey.set().ring();
    timesA = new Precomputed<>(by -> by.kernel().arithmetic(ring).prepareTrits(this.a));
  }

  @Override
  public EncapsulationKey publicHalf() {
    return publicKey;
  }

  @Override
  public byte[] decapsulate(byte[] ciphertext, Multiplier multiplier) throws InvalidKeyException {
    LprimeSet set = publicKey.set();
    try (Workspace work = new Workspace(set.ring(), multiplier)) {
      short[] aB = work.times(timesA, publicKey.scheme.rounded(ciphertext, 0, work));
      byte[] r = set.top().recover(ciphertext, set.roundedLength(), aB, set.weight(), work);
      byte[] secret = Round3Hash.secret(publicKey.hide(r, work), ciphertext, r, rho, work);
      requireIntact();
      return secret.clone();
    }
  }

  @Override
  protected void wipe() {
    timesA.wipe();
    Wipe.all(a);
    Wipe.all(rho);
  }
}
