package org.ntrujca.family.sves.iit;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ntrujca.family.sves.FastTrapdoor;
import org.ntrujca.family.sves.KeyEquation;
import org.ntrujca.family.sves.KeySampler;
import org.ntrujca.family.sves.Packing;
import org.ntrujca.family.sves.Profile;
import org.ntrujca.family.sves.SvesPrivateKey;
import org.ntrujca.family.sves.SvesPublicKey;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.PrivateHalf;
import org.ntrujca.scheme.PublicHalf;
import org.ntrujca.scheme.RawKeys;
import org.ntrujca.scheme.Scheme;
import org.ntrujca.scheme.SortingSampler;
import org.ntrujca.scheme.Workspace;

/**
 * The keys of an IIT set. The public key is h = 3G/(1 + 3F) in the set's packing. The private key
 * is F and then h, always in the fixed packing.
 */
final class IitScheme implements Scheme {
  /** Only in the ring that is not a field can f lack an inverse, about once in 2^63. */
  private static final int MAX_ATTEMPTS = 3;

  private final IitSet set;
  private final Ring ring;
  private final Profile profile;
  private final Packing fixed;
  private final TriplePacking triples;

  IitScheme(IitSet set) {
    this.set = set;
    this.ring = set.ring();
    this.profile = set.profile();
    this.fixed = new FixedPacking(ring);
    this.triples = new TriplePacking(ring.n());
  }

  @Override
  public PrivateHalf generate(ByteSource random, Multiplier multiplier) {
    try (Workspace work = new Workspace(ring, multiplier)) {
      SparsePolynomial bigG =
          termsOf(SortingSampler.UNSIGNED.drawShort(set.dg(), random, work), work);
      for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        short[] tritsOfF = SortingSampler.UNSIGNED.drawShort(2 * set.t(), random, work);
        SparsePolynomial bigF = termsOf(tritsOfF, work);
        short[] inverseOfF = KeyEquation.invertFast(bigF, work);
        if (inverseOfF != null) {
          short[] h = KeyEquation.solve(bigG, inverseOfF, work);
          byte[] raw = work.join(triples.pack(tritsOfF, work), fixed.pack(work.conversions(), h));
          return new SvesPrivateKey(
              publicKey(h, work.conversions()), new FastTrapdoor(ring, bigF), raw);
        }
      }
      throw KeySampler.repeatingRandomness();
    }
  }

  @Override
  public PublicHalf importPublic(byte[] raw) throws InvalidKeySpecException {
    RawKeys.requirePublicLength(set, raw, profile.packing().length());
    return readPublic(profile.packing(), raw, PortableKernel.INSTANCE.conversions());
  }

  @Override
  public PrivateHalf importPrivate(byte[] raw, byte @Nullable [] rawPublic, Multiplier multiplier)
      throws InvalidKeySpecException {
    RawKeys.requirePrivateLength(set, raw, triples.length() + fixed.length());
    try (Workspace work = new Workspace(ring, multiplier)) {
      byte[] packedH = Arrays.copyOfRange(raw, triples.length(), raw.length);
      SvesPublicKey publicKey = readPublic(fixed, packedH, work.conversions());
      RawKeys.requireOwnPublicHalf(rawPublic, publicKey.raw());
      SparsePolynomial bigF = readF(work.copyOf(raw, 0, triples.length()), work);
      return new SvesPrivateKey(publicKey, new FastTrapdoor(ring, bigF), raw)
          .validated(3, weight -> weight == set.dg(), work);
    }
  }

  private SvesPublicKey readPublic(Packing packing, byte[] packed, Conversions conversions)
      throws InvalidKeySpecException {
    short[] h = ring.zero();
    if (!packing.unpack(conversions, packed, h)) {
      throw new InvalidKeySpecException(
          "The public key has a coefficient out of range, or spare bits that are not zero");
    }
    RawKeys.requireRandomLooking(ring, h);
    return publicKey(h, conversions);
  }

  private SvesPublicKey publicKey(short[] h, Conversions conversions) {
    return new SvesPublicKey(
        profile, profile.packing().pack(conversions, h), fixed.pack(conversions, h));
  }

  private SparsePolynomial readF(byte[] packed, Workspace work) throws InvalidKeySpecException {
    short[] trits = work.zero();
    if (!triples.unpack(packed, trits, work)) {
      throw new InvalidKeySpecException("The private key's F has an unused code, or stray bits");
    }
    if (Weights.count(trits) != 2 * set.t()) {
      throw new InvalidKeySpecException("The private key's F does not have weight " + 2 * set.t());
    }
    return termsOf(trits, work);
  }

  /** Lists the terms by sorting the zeros to the end. The weight is public. */
  private static SparsePolynomial termsOf(short[] trits, Workspace work) {
    int[] words = work.ints(trits.length);
    for (int i = 0; i < words.length; i++) {
      int last = Masks.isZero(trits[i]) & (1 << Short.SIZE);
      words[i] = last | (trits[i] & SparsePolynomial.NEGATIVE) | i;
    }
    work.kernel().sort(words);
    SparsePolynomial polynomial = work.sparse(Weights.flat(Weights.count(trits)));
    short[] terms = polynomial.terms();
    for (int i = 0; i < terms.length; i++) {
      terms[i] = (short) words[i];
    }
    return polynomial;
  }
}
