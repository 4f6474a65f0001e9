package org.ntrujca.family.sves;

import java.util.Arrays;
import java.util.Optional;
import javax.crypto.IllegalBlockSizeException;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.EncryptionKey;
import org.ntrujca.scheme.Precomputed;

/** The element h = 3·g/f, held only in its raw form. */
public final class SvesPublicKey implements EncryptionKey {
  private final Profile profile;
  private final byte[] raw;
  private final byte[] prefix;
  private final Optional<String> weakness;
  private final Precomputed<SparsePolynomial> factors = new Precomputed<>(this::prepare);

  /** A key that is as strong as its set. */
  public SvesPublicKey(Profile profile, byte[] raw, byte[] hashedForm) {
    this(profile, raw, hashedForm, profile.set().weakness());
  }

  /**
   * An importer has checked h.
   *
   * @param raw ends with h in the profile's packing
   * @param hashedForm h in the packing whose first bytes enter the seed of r
   */
  public SvesPublicKey(Profile profile, byte[] raw, byte[] hashedForm, Optional<String> weakness) {
    this.profile = profile;
    this.raw = raw.clone();
    this.prefix = Arrays.copyOf(hashedForm, profile.set().prefixLength());
    this.weakness = weakness;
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
  public Optional<String> weakness() {
    return weakness;
  }

  @Override
  public byte[] encrypt(byte[] message, ByteSource random, Multiplier multiplier)
      throws IllegalBlockSizeException {
    return Sves.encrypt(this, message, random, multiplier);
  }

  /** Unpacks h into a new array. */
  public short[] h(Conversions conversions) {
    Packing packing = profile.packing();
    byte[] packed = Arrays.copyOfRange(raw, raw.length - packing.length(), raw.length);
    short[] h = set().ring().zero();
    packing.unpack(conversions, packed, h);
    return h;
  }

  Profile profile() {
    return profile;
  }

  byte[] prefix() {
    return prefix;
  }

  /** For one operation, however many salts it tries. */
  Factor<SparsePolynomial> factor(Multiplier multiplier) {
    return factors.get(multiplier);
  }

  private Factor<SparsePolynomial> prepare(Multiplier multiplier) {
    return multiplier.products(set().ring()).prepareDense(h(multiplier.kernel().conversions()));
  }
}
