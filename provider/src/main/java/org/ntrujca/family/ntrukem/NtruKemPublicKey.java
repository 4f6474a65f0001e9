package org.ntrujca.family.ntrukem;

import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.FusedNtruKem;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.EncapsulationKey;
import org.ntrujca.scheme.Precomputed;
import org.ntrujca.scheme.Workspace;

/**
 * The element h, and encapsulation with it.
 *
 * <pre>
 * ciphertext = r·h + Lift(m)
 * secret     = SHA3-256(r || m)
 * </pre>
 */
final class NtruKemPublicKey implements EncapsulationKey {
  private final NtruKemSet set;
  private final byte[] raw;
  private final Precomputed<short[]> h = new Precomputed<>(this::prepare);

  /** Takes ownership of a valid raw key. */
  NtruKemPublicKey(NtruKemSet set, byte[] raw) {
    this.set = set;
    this.raw = raw;
  }

  @Override
  public NtruKemSet set() {
    return set;
  }

  @Override
  public byte[] raw() {
    return raw.clone();
  }

  @Override
  public byte[] encapsulate(ByteSource random, Multiplier multiplier, byte[] secret) {
    try (Workspace work = new Workspace(set.ring(), multiplier)) {
      byte[] bytes = Sampler.bytesForTwo(set, random, work);
      FusedNtruKem fused = fusedBy(multiplier);
      if (fused == null) {
        return inSteps(h.get(multiplier), new Sampler(bytes, work), secret, work);
      }
      byte[] ciphertext = new byte[set.ciphertextLength()];
      fused.encapsulate(h.get(multiplier), bytes, ciphertext, secret);
      return ciphertext;
    }
  }

  private byte[] inSteps(Factor<short[]> h, Sampler sampler, byte[] secret, Workspace work) {
    Variant variant = set.variant();
    short[] r = sampler.iid();
    short[] m = variant.drawM(sampler);
    short[] c = work.plus(work.times(h, r), variant.lift(m, work));
    System.arraycopy(Secrets.accepted(r, m, work), 0, secret, 0, SECRET_LENGTH);
    return Packing.packQ(c, set);
  }

  @Nullable FusedNtruKem fusedBy(Multiplier multiplier) {
    return multiplier.kernel().fusedNtruKem(set.ring(), set.weight()).orElse(null);
  }

  private Factor<short[]> prepare(Multiplier multiplier) {
    try (Workspace work = new Workspace(set.ring(), multiplier)) {
      return work.kernel().arithmetic(set.ring()).prepareElement(Packing.unpackBalanced(raw, work));
    }
  }
}
