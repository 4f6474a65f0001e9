package org.ntrujca.scheme.draft;

import java.security.spec.InvalidKeySpecException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.params.DraftSet;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.RawKeys;
import org.ntrujca.scheme.Scheme;
import org.ntrujca.scheme.SeedExpander;
import org.ntrujca.scheme.sves.KeyEquation;
import org.ntrujca.scheme.sves.Profile;
import org.ntrujca.scheme.sves.SvesPrivateKey;
import org.ntrujca.scheme.sves.SvesPublicKey;

/**
 * The keys of the paper's section 4.3. The public key is h = 2·g/f for f = 1 + 2F. The private key
 * is the pair (F, g), from which h is computed again when it is loaded.
 */
public final class DraftScheme implements Scheme {
  private final DraftSet set;
  private final Ring ring;
  private final Profile profile;

  public DraftScheme(DraftSet set) {
    this.set = set;
    this.ring = set.ring();
    this.profile = new DraftProfile(set);
  }

  /** Draws from an expanded seed, so that the loops end even if the source repeats itself. */
  @Override
  public SvesPrivateKey generate(ByteSource random, Backend backend) {
    Kernel kernel = backend.kernel();
    SparsePolynomial bigF = new SparsePolynomial(set.weights());
    SparsePolynomial g = new SparsePolynomial(Weights.flat(set.dg()));
    short[] inverse = ring.zero();
    try (SeedExpander stream = new SeedExpander(random, backend)) {
      do {
        draw(kernel, stream, g);
      } while (!KeyEquation.invert(kernel.arithmetic(ring), g, inverse));
      do {
        draw(kernel, stream, bigF);
      } while (!invertF(kernel, bigF, inverse));
    }
    byte[] raw = new byte[set.encodedFLength() + set.encodedGLength()];
    IndexList.write(set, kernel, bigF, raw, 0);
    IndexList.write(set, kernel, g, raw, set.encodedFLength());
    return new SvesPrivateKey(solve(backend, g, inverse), new BinaryTrapdoor(ring, bigF), raw);
  }

  @Override
  public SvesPublicKey importPublic(byte[] raw) throws InvalidKeySpecException {
    RawKeys.requirePublicLength(set, raw, profile.packing().length());
    byte[] packed = raw.clone();
    short[] h = ring.zero();
    if (!profile.packing().unpack(Backend.JAVA.kernel().conversions(), packed, h)) {
      throw new InvalidKeySpecException("The public key has a coefficient that is not below q");
    }
    RawKeys.requireRandomLooking(ring, h);
    return new SvesPublicKey(profile, h, packed, packed);
  }

  /** The paper does not ask for an invertible g, so a key that lacks one is accepted. */
  @Override
  public SvesPrivateKey importPrivate(byte[] raw, byte @Nullable [] rawPublic, Backend backend)
      throws InvalidKeySpecException {
    RawKeys.requirePrivateLength(set, raw, set.encodedFLength() + set.encodedGLength());
    SparsePolynomial bigF = new SparsePolynomial(set.weights());
    SparsePolynomial g = new SparsePolynomial(Weights.flat(set.dg()));
    short[] inverse = ring.zero();
    try {
      int ordered = IndexList.read(set, raw, 0, bigF);
      ordered &= IndexList.read(set, raw, set.encodedFLength(), g);
      if (ordered == 0) {
        throw new InvalidKeySpecException(
            "The private key has a position that is out of range, repeated or out of order");
      }
      if (!invertF(backend.kernel(), bigF, inverse)) {
        throw new InvalidKeySpecException("The private key's f = 1 + 2F has no inverse");
      }
      SvesPublicKey publicKey = solve(backend, g, inverse);
      RawKeys.requireOwnPublicHalf(rawPublic, publicKey.raw());
      return new SvesPrivateKey(publicKey, new BinaryTrapdoor(ring, bigF), raw.clone());
    } catch (InvalidKeySpecException e) {
      bigF.wipe();
      g.wipe();
      Wipe.all(inverse);
      throw e;
    }
  }

  /**
   * Makes the polynomial uniform. Even g needs only about N·ln 2 candidates, and running out of N
   * depends on no position more than another, so a retry adds no bias.
   */
  private void draw(Kernel kernel, ByteSource stream, SparsePolynomial polynomial) {
    int n = ring.n();
    byte[] candidates = new byte[n * Short.BYTES];
    do {
      stream.nextBytes(candidates);
    } while (kernel.conversions().drawPositions(candidates, n, Short.SIZE, n, polynomial) == 0);
    Wipe.all(candidates);
  }

  /** Inverts f = 1 + 2F. */
  private boolean invertF(Kernel kernel, SparsePolynomial bigF, short[] inverse) {
    Arithmetic arithmetic = kernel.arithmetic(ring);
    short[] f = ring.zero();
    arithmetic.expand(bigF, f);
    ring.add(f, f, f);
    f[0] = (short) ring.normalise(f[0] + 1);
    int invertible = arithmetic.invert(f, inverse);
    Wipe.all(f);
    return invertible != 0;
  }

  /** Returns h = 2·g/f, and wipes g and the inverse of f. */
  private SvesPublicKey solve(Backend backend, SparsePolynomial g, short[] inverse) {
    short[] h = ring.zero();
    Factor<short[]> factor = backend.multiplier(ring).prepareSparse(g);
    factor.times(inverse, h);
    ring.add(h, h, h);
    factor.wipe();
    g.wipe();
    Wipe.all(inverse);

    byte[] packed = profile.packing().pack(backend.kernel().conversions(), h);
    return new SvesPublicKey(profile, h, packed, packed);
  }
}
