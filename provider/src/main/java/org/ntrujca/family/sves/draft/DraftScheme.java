package org.ntrujca.family.sves.draft;

import java.security.spec.InvalidKeySpecException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.family.sves.Profile;
import org.ntrujca.family.sves.SvesPrivateKey;
import org.ntrujca.family.sves.SvesPublicKey;
import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.RawKeys;
import org.ntrujca.scheme.Scheme;
import org.ntrujca.scheme.SeedExpander;
import org.ntrujca.scheme.Workspace;

/**
 * The keys of the paper's section 4.3. The public key is h = 2·g/f for f = 1 + 2F. The private key
 * is the pair (F, g), from which h is computed again when it is loaded.
 */
final class DraftScheme implements Scheme {
  private final DraftSet set;
  private final Ring ring;
  private final Profile profile;

  DraftScheme(DraftSet set) {
    this.set = set;
    this.ring = set.ring();
    this.profile = set.profile();
  }

  /** Draws from an expanded seed, so that the loops end even if the source repeats itself. */
  @Override
  public SvesPrivateKey generate(ByteSource random, Multiplier multiplier) {
    try (Workspace work = new Workspace(ring, multiplier);
        SeedExpander stream = new SeedExpander(random, multiplier)) {
      SparsePolynomial g;
      do {
        g = draw(Weights.flat(set.dg()), stream, work);
      } while (work.inverse(work.expand(g, ring.q()), ring.q()) == null);
      SparsePolynomial bigF;
      short[] inverseOfF;
      do {
        bigF = draw(set.weights(), stream, work);
        inverseOfF = invertF(bigF, work);
      } while (inverseOfF == null);

      byte[] raw = work.join(IndexList.write(set, bigF, work), IndexList.write(set, g, work));
      return new SvesPrivateKey(solve(g, inverseOfF, work), new BinaryTrapdoor(ring, bigF), raw);
    }
  }

  @Override
  public SvesPublicKey importPublic(byte[] raw) throws InvalidKeySpecException {
    RawKeys.requirePublicLength(set, raw, profile.packing().length());
    short[] h = ring.zero();
    if (!profile.packing().unpack(PortableKernel.INSTANCE.conversions(), raw, h)) {
      throw new InvalidKeySpecException("The public key has a coefficient that is not below q");
    }
    RawKeys.requireRandomLooking(ring, h);
    return new SvesPublicKey(profile, raw, raw);
  }

  /** The paper does not ask for an invertible g, so a key that lacks one is accepted. */
  @Override
  public SvesPrivateKey importPrivate(
      byte[] raw, byte @Nullable [] rawPublic, Multiplier multiplier)
      throws InvalidKeySpecException {
    RawKeys.requirePrivateLength(set, raw, set.encodedFLength() + set.encodedGLength());
    try (Workspace work = new Workspace(ring, multiplier)) {
      SparsePolynomial bigF = work.sparse(set.weights());
      SparsePolynomial g = work.sparse(Weights.flat(set.dg()));
      work.require(IndexList.read(set, raw, 0, bigF));
      work.require(IndexList.read(set, raw, set.encodedFLength(), g));
      RawKeys.requireChecks(
          work, "The private key has a position that is out of range, repeated or out of order");
      short[] inverseOfF = invertF(bigF, work);
      if (inverseOfF == null) {
        throw new InvalidKeySpecException("The private key's f = 1 + 2F has no inverse");
      }
      SvesPublicKey publicKey = solve(g, inverseOfF, work);
      RawKeys.requireOwnPublicHalf(rawPublic, publicKey.raw());
      return new SvesPrivateKey(publicKey, new BinaryTrapdoor(ring, bigF), raw);
    }
  }

  /**
   * A uniform binary polynomial. Even g needs only about N·ln 2 candidates, and running out of N
   * depends on no position more than another, so a retry adds no bias.
   */
  private SparsePolynomial draw(Weights weights, ByteSource stream, Workspace work) {
    int n = ring.n();
    SparsePolynomial polynomial = work.sparse(weights);
    byte[] candidates = work.bytes(n * Short.BYTES);
    do {
      stream.nextBytes(candidates);
    } while (work.conversions().drawPositions(candidates, n, Short.SIZE, n, polynomial) == 0);
    return polynomial;
  }

  /** The inverse of f = 1 + 2F, or null. */
  private short @Nullable [] invertF(SparsePolynomial bigF, Workspace work) {
    short[] element = work.expand(bigF, ring.q());
    return work.inverse(work.plus(work.one(), work.plus(element, element)), ring.q());
  }

  /** h = 2·g/f. The paper times this product too, so it is the multiplier's. */
  private SvesPublicKey solve(SparsePolynomial g, short[] inverseOfF, Workspace work) {
    Factor<short[]> factor = work.multiplier().products(ring).prepareSparse(g);
    try {
      short[] quotient = work.times(factor, inverseOfF);
      byte[] packed = profile.packing().pack(work.conversions(), work.plus(quotient, quotient));
      return new SvesPublicKey(profile, packed, packed);
    } finally {
      factor.wipe();
    }
  }
}
