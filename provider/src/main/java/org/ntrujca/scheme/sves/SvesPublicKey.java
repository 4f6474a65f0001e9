package org.ntrujca.scheme.sves;

import java.util.Arrays;
import java.util.Optional;
import org.ntrujca.kernel.Factor;
import org.ntrujca.params.SvesSet;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.EncryptionKey;
import org.ntrujca.scheme.Precomputed;

/** The element h = 3·g/f, held only in its raw form. */
public final class SvesPublicKey implements EncryptionKey {
  private final Profile profile;
  private final byte[] raw;
  private final byte[] prefix;
  private final Optional<String> weakness;
  private final Precomputed<SparsePolynomial> factors = new Precomputed<>(this::prepare);

  /**
   * Takes ownership of the raw key, which ends with h in the profile's packing. An importer has
   * checked h.
   *
   * @param hashedForm h in the packing whose first bytes enter the seed of r
   */
  public SvesPublicKey(Profile profile, short[] h, byte[] raw, byte[] hashedForm) {
    this.profile = profile;
    this.raw = raw;
    this.prefix = Arrays.copyOf(hashedForm, profile.set().prefixLength());
    this.weakness = profile.weaknessOf(h);
  }

  @Override
  public Optional<String> weakness() {
    return weakness;
  }

  @Override
  public SvesSet set() {
    return profile.set();
  }

  @Override
  public byte[] raw() {
    return raw.clone();
  }

  @Override
  public Encryptor encryptor(Backend backend) {
    return new SvesEngine(this, backend, new BlockSeed.OfPublicLength(this));
  }

  Profile profile() {
    return profile;
  }

  /** Unpacks h into a new array. */
  public short[] h(Backend backend) {
    Packing packing = profile.packing();
    byte[] packed = Arrays.copyOfRange(raw, raw.length - packing.length(), raw.length);
    short[] h = set().ring().zero();
    packing.unpack(backend.kernel().conversions(), packed, h);
    return h;
  }

  byte[] prefix() {
    return prefix;
  }

  /** For one operation, however many salts it tries. */
  Factor<SparsePolynomial> factor(Backend backend) {
    return factors.get(backend);
  }

  private Factor<SparsePolynomial> prepare(Backend backend) {
    return backend.multiplier(set().ring()).prepareDense(h(backend));
  }
}
