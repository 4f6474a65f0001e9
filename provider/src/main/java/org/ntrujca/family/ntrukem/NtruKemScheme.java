package org.ntrujca.family.ntrukem;

import static org.ntrujca.family.ntrukem.NtruKemSet.REJECTION_KEY_LENGTH;

import java.math.BigInteger;
import java.security.spec.InvalidKeySpecException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.family.ntrukem.NtruKemPrivateKey.Parts;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.ring.Ring;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.DecapsulationKey;
import org.ntrujca.scheme.RawKeys;
import org.ntrujca.scheme.Scheme;
import org.ntrujca.scheme.Workspace;

/** Makes and checks the keys of one set. A raw public key is h, and a private one f, v, e and s. */
record NtruKemScheme(NtruKemSet set) implements Scheme {
  /** With G = 3·spread(g), the one inverse z = 1/(G·f) gives both h = G/f and e = f/G. */
  @Override
  public DecapsulationKey generate(ByteSource random, Multiplier multiplier) {
    try (Workspace work = new Workspace(set.ring(), multiplier)) {
      Variant variant = set.variant();
      Sampler sampler = new Sampler(Sampler.bytesForTwo(set, random, work), work);
      short[] f = variant.drawF(sampler);
      short[] bigG = work.plusTriple(work.zero(), variant.spread(variant.drawG(sampler), work));
      byte[] s = work.bytes(REJECTION_KEY_LENGTH);
      random.nextBytes(s);

      short[] v = Phi.inverseModulo3(f, work);
      short[] z = Phi.inverse(timesTrits(bigG, f, work), work);
      short[] h = times(times(z, bigG, work), bigG, work);
      short[] e = Phi.fold(timesTrits(timesTrits(z, f, work), f, work), work);

      byte[] raw =
          work.join(Packing.pack3(f, work), Packing.pack3(v, work), Packing.packQ(e, set), s);
      NtruKemPublicKey publicKey = new NtruKemPublicKey(set, Packing.packQ(h, set));
      return new NtruKemPrivateKey(raw, new Parts(f, v, e, s), publicKey, work);
    }
  }

  @Override
  public NtruKemPublicKey importPublic(byte[] raw) throws InvalidKeySpecException {
    RawKeys.requirePublicLength(set, raw, set.ciphertextLength());
    byte[] own = raw.clone();
    try (Workspace work = new Workspace(set.ring(), PortableKernel.INSTANCE.ownMultiplier())) {
      short[] h = Packing.unpackBalanced(own, work);
      requireChecks(work, "The public key has spare bits that are not zero");
      RawKeys.requireRandomLooking(set.ring(), h);
    }
    return new NtruKemPublicKey(set, own);
  }

  /** Refuses f, v and e unless key generation could have made them together. */
  @Override
  public DecapsulationKey importPrivate(
      byte[] raw, byte @Nullable [] rawPublic, Multiplier multiplier)
      throws InvalidKeySpecException {
    RawKeys.requirePrivateLength(set, raw, set.privateKeyLength());
    try (Workspace work = new Workspace(set.ring(), multiplier)) {
      Parts parts = read(raw, work);
      requireChecks(work, "The private key's f, v or e is not encoded properly");

      short[] one = Phi.fold3(timesModulo3(parts.f(), parts.v(), work), work);
      work.require(work.conversions().equal(one, work.one()));
      requireChecks(work, "The private key's v is not the inverse of its f");

      short[] h = balanced(Phi.inverse(parts.e(), work), work);
      work.require(work.conversions().equal(Phi.fold(times(h, parts.e(), work), work), work.one()));
      requireChecks(work, "The private key's e has no inverse, and so no public key");

      short[] spread = dividedBy3(timesTrits(h, parts.f(), work), work);
      short[] g = Phi.ternary(set.variant().gather(spread, work), work);
      work.require(set.variant().areKeys(parts.f(), g));
      requireChecks(work, "The private key does not match its public key");

      NtruKemPublicKey publicKey = importPublic(Packing.packQ(h, set));
      RawKeys.requireOwnPublicHalf(rawPublic, publicKey.raw());
      return new NtruKemPrivateKey(raw, parts, publicKey, work);
    }
  }

  private static void requireChecks(Workspace work, String complaint)
      throws InvalidKeySpecException {
    if (work.verdict() == 0) {
      throw new InvalidKeySpecException(complaint);
    }
  }

  private Parts read(byte[] raw, Workspace work) {
    int afterF = set.ternaryLength();
    int afterV = 2 * afterF;
    int afterE = afterV + set.ciphertextLength();
    return new Parts(
        Packing.unpack3(work.copyOf(raw, 0, afterF), work),
        Packing.unpack3(work.copyOf(raw, afterF, afterV), work),
        Packing.unpackQ(work.copyOf(raw, afterV, afterE), work),
        work.copyOf(raw, afterE, raw.length));
  }

  /** The element that is a modulo Φ, and 0 at x = 1. */
  private short[] balanced(short[] a, Workspace work) {
    return Phi.plusMultiple(a, -Phi.sum(a) * inverseOf(set.ring().n()), work);
  }

  private short[] dividedBy3(short[] a, Workspace work) {
    int third = inverseOf(3);
    short[] quotient = work.zero();
    for (int i = 0; i < quotient.length; i++) {
      quotient[i] = (short) ((a[i] * third) & (set.ring().q() - 1));
    }
    return quotient;
  }

  private int inverseOf(int odd) {
    return BigInteger.valueOf(odd).modInverse(BigInteger.valueOf(set.ring().q())).intValue();
  }

  private short[] times(short[] a, short[] b, Workspace work) {
    short[] product = work.zero();
    arithmetic(set.ring(), work).multiply(a, b, product);
    return product;
  }

  private short[] timesTrits(short[] a, short[] trits, Workspace work) {
    short[] product = work.zero();
    arithmetic(set.ring(), work).multiplyByTrits(trits, a, product);
    return product;
  }

  private short[] timesModulo3(short[] trits, short[] otherTrits, Workspace work) {
    short[] product = work.zero();
    arithmetic(set.ring().modulo(3), work)
        .multiplyByTrits(trits, work.element(otherTrits, 3), product);
    return product;
  }

  private static Arithmetic arithmetic(Ring ring, Workspace work) {
    return work.kernel().arithmetic(ring);
  }
}
