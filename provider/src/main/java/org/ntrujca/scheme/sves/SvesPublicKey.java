package org.ntrujca.scheme.sves;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import org.ntrujca.kernel.Factor;
import org.ntrujca.params.SvesSet;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.EncryptionKey;
import org.ntrujca.scheme.Precomputed;
import org.ntrujca.scheme.RawKeys;

/** The element h = 3·g/f. */
public final class SvesPublicKey implements EncryptionKey {
  private final Profile profile;
  private final short[] h;
  private final Supplier<byte[]> raw;
  private final byte[] prefix;
  private final Precomputed<SparsePolynomial> factors =
      new Precomputed<>() {
        @Override
        protected Factor<SparsePolynomial> prepare(Backend backend) {
          return backend.multiplier(set().ring()).prepareDense(h);
        }
      };

  /**
   * Takes ownership of h and the raw key.
   *
   * @param hashedForm h in the packing whose first bytes enter the seed of r
   */
  public SvesPublicKey(Profile profile, short[] h, byte[] raw, byte[] hashedForm) {
    this(profile, h, raw::clone, hashedForm);
  }

  /** For a raw key that is cheap to write again, and so need not be kept. */
  SvesPublicKey(Profile profile, short[] h, Supplier<byte[]> raw, byte[] hashedForm) {
    this.profile = profile;
    this.h = h;
    this.raw = raw;
    this.prefix = Arrays.copyOf(hashedForm, profile.set().prefixLength());
  }

  /** Returns this key, unless it plainly would not hide messages. */
  public SvesPublicKey validated() throws InvalidKeySpecException {
    RawKeys.requireRandomLooking(set().ring(), h);
    return this;
  }

  @Override
  public Optional<String> weakness() {
    return profile.weaknessOf(h);
  }

  @Override
  public SvesSet set() {
    return profile.set();
  }

  @Override
  public byte[] raw() {
    return raw.get();
  }

  @Override
  public Encryptor encryptor(Backend backend) {
    return new SvesEngine(this, backend, new BlockSeed.OfPublicLength(this));
  }

  Profile profile() {
    return profile;
  }

  /** The array itself, not a copy. */
  public short[] h() {
    return h;
  }

  byte[] prefix() {
    return prefix;
  }

  Factor<SparsePolynomial> factor(Backend backend) {
    return factors.get(backend);
  }
}
