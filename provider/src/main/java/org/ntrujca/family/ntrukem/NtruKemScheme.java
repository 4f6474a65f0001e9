package org.ntrujca.family.ntrukem;

import static org.ntrujca.family.ntrukem.NtruKemSet.REJECTION_KEY_LENGTH;

import java.math.BigInteger;
import java.security.spec.InvalidKeySpecException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.family.ntrukem.NtruKemPrivateKey.Parts;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.portable.PortableKernel;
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
      int q = set.ring().q();
      Variant variant = set.variant();
      Sampler sampler = new Sampler(Sampler.bytesForTwo(set, random, work), work);
      short[] f = variant.drawF(sampler);
      short[] bigG = work.plusTriple(work.zero(), variant.spread(variant.drawG(sampler), work));
      byte[] s = work.bytes(REJECTION_KEY_LENGTH);
      random.nextBytes(s);

      short[] v = Phi.inverseModulo3(f, work);
      short[] z = Phi.inverse(work.productOfTrits(f, bigG, q), work);
      short[] h = work.product(work.product(z, bigG), bigG);
      short[] e = Phi.fold(work.productOfTrits(f, work.productOfTrits(f, z, q), q), work);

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
      RawKeys.requireChecks(work, "The public key has spare bits that are not zero");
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
      RawKeys.requireChecks(work, "The private key's f, v or e is not encoded properly");

      short[] one = Phi.fold3(work.productOfTrits(parts.f(), work.element(parts.v(), 3), 3), work);
      work.require(work.conversions().equal(one, work.one()));
      RawKeys.requireChecks(work, "The private key's v is not the inverse of its f");

      short[] h = balanced(Phi.inverse(parts.e(), work), work);
      work.require(
          work.conversions().equal(Phi.fold(work.product(h, parts.e()), work), work.one()));
      RawKeys.requireChecks(work, "The private key's e has no inverse, and so no public key");

      short[] spread = dividedBy3(work.productOfTrits(parts.f(), h, set.ring().q()), work);
      short[] g = Phi.ternary(set.variant().gather(spread, work), work);
      work.require(set.variant().areKeys(parts.f(), g));
      RawKeys.requireChecks(work, "The private key does not match its public key");

      NtruKemPublicKey publicKey = importPublic(Packing.packQ(h, set));
      RawKeys.requireOwnPublicHalf(rawPublic, publicKey.raw());
      return new NtruKemPrivateKey(raw, parts, publicKey, work);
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
}
