package org.ntrujca.scheme.iit;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.params.IitSet;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.PrivateHalf;
import org.ntrujca.scheme.PublicHalf;
import org.ntrujca.scheme.RawKeys;
import org.ntrujca.scheme.Scheme;
import org.ntrujca.scheme.sntrup.Sampler;
import org.ntrujca.scheme.sves.FastTrapdoor;
import org.ntrujca.scheme.sves.KeyEquation;
import org.ntrujca.scheme.sves.KeySampler;
import org.ntrujca.scheme.sves.Packing;
import org.ntrujca.scheme.sves.SvesPrivateKey;
import org.ntrujca.scheme.sves.SvesPublicKey;

/**
 * The keys of an IIT set. The public key is h = 3G/(1 + 3F) in the set's packing. The private key
 * is F and then h, always in the fixed packing.
 */
public final class IitScheme implements Scheme {
  /** Only in the ring that is not a field can f lack an inverse, about once in 2^63. */
  private static final int MAX_ATTEMPTS = 3;

  private final IitSet set;
  private final Ring ring;
  private final IitProfile profile;
  private final Packing fixed;
  private final TriplePacking triples;

  public IitScheme(IitSet set) {
    this.set = set;
    this.ring = set.ring();
    this.profile = IitProfile.of(set);
    this.fixed = new FixedPacking(ring);
    this.triples = new TriplePacking(ring.n());
  }

  @Override
  public PrivateHalf generate(ByteSource random, Backend backend) {
    Kernel kernel = backend.kernel();
    KeyEquation equation = new KeyEquation(ring, backend);
    Sampler sampler = new Sampler(ring.n(), /* sortsUnsigned= */ true);
    short[] trits = ring.zero();
    int[] words = new int[ring.n()];
    sampler.drawShort(set.dg(), random, kernel, trits);
    SparsePolynomial bigG = toTerms(trits, kernel, words);
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      sampler.drawShort(2 * set.t(), random, kernel, trits);
      byte[] packedF = triples.pack(kernel.conversions(), trits);
      SparsePolynomial bigF = toTerms(trits, kernel, words);
      try {
        if (equation.acceptFast(bigF)) {
          return assemble(packedF, bigF, equation.solve(bigG), kernel.conversions());
        }
        bigF.wipe();
      } finally {
        Wipe.all(packedF);
      }
    }
    bigG.wipe();
    throw KeySampler.repeatingRandomness();
  }

  @Override
  public PublicHalf importPublic(byte[] raw) throws InvalidKeySpecException {
    RawKeys.requirePublicLength(set, raw, profile.packing().length());
    return readPublic(profile.packing(), raw, Backend.JAVA.kernel().conversions());
  }

  @Override
  public PrivateHalf importPrivate(byte[] raw, byte @Nullable [] rawPublic, Backend backend)
      throws InvalidKeySpecException {
    RawKeys.requirePrivateLength(set, raw, triples.length() + fixed.length());
    Kernel kernel = backend.kernel();
    byte[] packedH = Arrays.copyOfRange(raw, triples.length(), raw.length);
    SvesPublicKey publicKey = readPublic(fixed, packedH, kernel.conversions());
    RawKeys.requireOwnPublicHalf(rawPublic, publicKey.raw());
    FastTrapdoor trapdoor = new FastTrapdoor(ring, readF(raw, kernel));
    SvesPrivateKey key = new SvesPrivateKey(publicKey, trapdoor, raw.clone());
    if (key.weightOfG(backend, 3) != set.dg()) {
      key.destroy();
      throw new InvalidKeySpecException("The private key and its public half do not match");
    }
    return key;
  }

  private PrivateHalf assemble(
      byte[] packedF, SparsePolynomial bigF, short[] h, Conversions conversions) {
    byte[] packedH = fixed.pack(conversions, h);
    byte[] raw = Arrays.copyOf(packedF, packedF.length + packedH.length);
    System.arraycopy(packedH, 0, raw, packedF.length, packedH.length);
    return new SvesPrivateKey(
        publicKey(h, packedH, conversions), new FastTrapdoor(ring, bigF), raw);
  }

  private SvesPublicKey readPublic(Packing packing, byte[] packed, Conversions conversions)
      throws InvalidKeySpecException {
    short[] h = ring.zero();
    if (!packing.unpack(conversions, packed, h)) {
      throw new InvalidKeySpecException(
          "The public key has a coefficient out of range, or spare bits that are not zero");
    }
    RawKeys.requireRandomLooking(ring, h);
    return publicKey(h, fixed.pack(conversions, h), conversions);
  }

  /** Takes ownership of the fixed packing of h. */
  private SvesPublicKey publicKey(short[] h, byte[] packedH, Conversions conversions) {
    boolean isFixed = set.format() == IitSet.Format.FIXED;
    byte[] raw = isFixed ? packedH : profile.packing().pack(conversions, h);
    return new SvesPublicKey(profile, h, raw, packedH);
  }

  private SparsePolynomial readF(byte[] raw, Kernel kernel) throws InvalidKeySpecException {
    byte[] packed = Arrays.copyOf(raw, triples.length());
    short[] trits = ring.zero();
    try {
      if (!triples.unpack(kernel.conversions(), packed, trits)) {
        throw new InvalidKeySpecException("The private key's F has an unused code, or stray bits");
      }
      if (Weights.count(trits) != 2 * set.t()) {
        throw new InvalidKeySpecException(
            "The private key's F does not have weight " + 2 * set.t());
      }
      return toTerms(trits, kernel, new int[trits.length]);
    } finally {
      Wipe.all(packed);
      Wipe.all(trits);
    }
  }

  /** Lists the terms by sorting the zeros to the end. Wipes both arrays. The weight is public. */
  private static SparsePolynomial toTerms(short[] trits, Kernel kernel, int[] words) {
    for (int i = 0; i < words.length; i++) {
      int last = Masks.isZero(trits[i]) & (1 << Short.SIZE);
      words[i] = last | (trits[i] & SparsePolynomial.NEGATIVE) | i;
    }
    kernel.sort(words);
    SparsePolynomial polynomial = new SparsePolynomial(Weights.flat(Weights.count(trits)));
    short[] terms = polynomial.terms();
    for (int i = 0; i < terms.length; i++) {
      terms[i] = (short) words[i];
    }
    Wipe.all(words);
    Wipe.all(trits);
    return polynomial;
  }
}
