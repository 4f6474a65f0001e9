package org.ntrujca.family.ntrukem;

import java.security.InvalidKeyException;
import java.util.List;
import org.ntrujca.kernel.FusedNtruKem;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.DecapsulationKey;
import org.ntrujca.scheme.EncapsulationKey;
import org.ntrujca.scheme.Precomputed;
import org.ntrujca.scheme.Precomputed.Loan;
import org.ntrujca.scheme.Workspace;

/**
 * Decapsulation, with f, v = 1/f modulo 3 and Φ, and e = 1/h modulo q and Φ.
 *
 * <p>It does not encapsulate again. It solves for r and m, so that they give the ciphertext
 * whatever that is, and checks that a sender could have drawn them. If not, the secret is
 * SHA3-256(s || ciphertext), which only the holder of the key's random string s can compute.
 */
final class NtruKemPrivateKey extends DecapsulationKey {
  private final NtruKemPublicKey publicKey;
  private final List<short[]> polynomials;
  private final Precomputed<short[]> f;
  private final Precomputed<short[]> v;
  private final Precomputed<short[]> e;
  private final byte[] s;

  /** The ternary f and v, and the element e. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record Parts(short[] f, short[] v, short[] e, byte[] s) {}

  NtruKemPrivateKey(byte[] raw, Parts parts, NtruKemPublicKey publicKey, Workspace work) {
    super(raw);
    this.publicKey = publicKey;
    Ring ring = work.ring();
    short[] ownF = parts.f().clone();
    short[] ownV = work.element(parts.v(), 3).clone();
    short[] ownE = parts.e().clone();
    polynomials = List.of(ownF, ownV, ownE);
    f = new Precomputed<>(by -> by.kernel().arithmetic(ring).prepareTrits(ownF));
    v = new Precomputed<>(by -> by.kernel().arithmetic(ring.modulo(3)).prepareElement(ownV));
    e = new Precomputed<>(by -> by.kernel().arithmetic(ring).prepareForElements(ownE));
    s = parts.s().clone();
  }

  @Override
  public EncapsulationKey publicHalf() {
    return publicKey;
  }

  @Override
  public byte[] decapsulate(byte[] ciphertext, Multiplier multiplier) throws InvalidKeyException {
    try (Workspace work = new Workspace(publicKey.set().ring(), multiplier)) {
      FusedNtruKem fused = publicKey.fusedBy(multiplier);
      byte[] secret = fused == null ? inSteps(ciphertext, work) : atOnce(fused, ciphertext, work);
      requireIntact();
      return secret.clone();
    }
  }

  /** In c·f = 3·r·spread(g) + Lift(m)·f no coefficient wraps, so modulo 3 it is m·f. */
  private byte[] inSteps(byte[] ciphertext, Workspace work) {
    Variant variant = publicKey.set().variant();
    short[] c = Packing.unpackBalanced(ciphertext, work);
    short[] mf = work.trits(work.times(f, c), work.ring().q());
    short[] m = Phi.fold3(work.times(v, mf), work);
    short[] rh = work.minus(c, variant.lift(m, work));
    short[] r = Phi.ternary(Phi.fold(work.times(e, rh), work), work);
    work.require(variant.isMessage(m));

    byte[] accepted = Secrets.accepted(r, m, work);
    byte[] rejected = Secrets.rejected(s, ciphertext, work);
    return work.select(work.verdict(), accepted, rejected);
  }

  private byte[] atOnce(FusedNtruKem fused, byte[] ciphertext, Workspace work) {
    byte[] secret = work.bytes(EncapsulationKey.SECRET_LENGTH);
    try (Loan<short[]> timesF = f.lend(work.multiplier());
        Loan<short[]> timesV = v.lend(work.multiplier());
        Loan<short[]> timesE = e.lend(work.multiplier())) {
      fused.decapsulate(timesF.factor(), timesV.factor(), timesE.factor(), s, ciphertext, secret);
    }
    return secret;
  }

  @Override
  protected void wipe() {
    f.wipe();
    v.wipe();
    e.wipe();
    polynomials.forEach(Wipe::all);
    Wipe.all(s);
  }
}
