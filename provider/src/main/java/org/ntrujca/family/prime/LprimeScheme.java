package org.ntrujca.family.prime;

import static org.ntrujca.family.prime.LprimeSet.SEED_LENGTH;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Modulus;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.DecapsulationKey;
import org.ntrujca.scheme.RawKeys;
import org.ntrujca.scheme.Scheme;
import org.ntrujca.scheme.SortingSampler;
import org.ntrujca.scheme.Workspace;

/**
 * Makes and checks the keys of one set of NTRU LPRime. A seed S gives an element G, and the secret
 * is a short a.
 *
 * <pre>
 * public key  = S || A, where A = Round(a·G)
 * private key = a || public key || rho || H4(public key)
 * </pre>
 */
final class LprimeScheme implements Scheme {
  final LprimeSet set;
  final Ring ring;
  final DigitCodec roundedCodec;

  LprimeScheme(LprimeSet set) {
    this.set = set;
    this.ring = set.ring();
    this.roundedCodec = new MixedRadixCodec(ring.n(), Rounding.radix(ring));
  }

  @Override
  public DecapsulationKey generate(ByteSource random, Multiplier multiplier) {
    try (Workspace work = new Workspace(ring, multiplier)) {
      byte[] seed = work.bytes(SEED_LENGTH);
      random.nextBytes(seed);
      short[] a = SortingSampler.UNSIGNED.drawShort(set.weight(), random, work);
      byte[] rho = work.bytes(SEED_LENGTH);
      random.nextBytes(rho);

      byte[] rawPublic = rawPublicKey(seed, a, work).clone();
      LprimePublicKey publicKey = new LprimePublicKey(this, rawPublic);
      byte[] raw = work.join(SmallCodec.encode(a, work), rawPublic, rho, publicKey.hash);
      return new LprimePrivateKey(raw, a, rho, publicKey);
    }
  }

  @Override
  public LprimePublicKey importPublic(byte[] raw) throws InvalidKeySpecException {
    RawKeys.requirePublicLength(set, raw, set.publicKeyLength());
    byte[] own = raw.clone();
    try (Workspace work = new Workspace(ring, PortableKernel.INSTANCE.ownMultiplier())) {
      RawKeys.requireRandomLooking(ring, rounded(own, SEED_LENGTH, work));
    }
    return new LprimePublicKey(this, own);
  }

  @Override
  public DecapsulationKey importPrivate(
      byte[] raw, byte @Nullable [] rawPublic, Multiplier multiplier)
      throws InvalidKeySpecException {
    RawKeys.requirePrivateLength(set, raw, set.privateKeyLength());
    int afterA = SmallCodec.length(ring);
    int afterPublicKey = afterA + set.publicKeyLength();
    byte[] embedded = Arrays.copyOfRange(raw, afterA, afterPublicKey);
    RawKeys.requireOwnPublicHalf(rawPublic, embedded);
    LprimePublicKey publicKey = importPublic(embedded);
    Round3Hash.requireAtEnd(raw, publicKey.hash);

    try (Workspace work = new Workspace(ring, multiplier)) {
      short[] a = SmallCodec.decode(raw, 0, work);
      RawKeys.requireChecks(work, "The private key's a is not a small polynomial");
      work.require(Masks.equal(Weights.count(a), set.weight()));
      RawKeys.requireChecks(work, "The private key's a does not have weight " + set.weight());
      byte[] seed = work.copyOf(embedded, 0, SEED_LENGTH);
      work.require(Masks.equal(rawPublicKey(seed, a, work), embedded));
      RawKeys.requireChecks(work, "The private key does not match its public key");

      byte[] rho = work.copyOf(raw, afterPublicKey, afterPublicKey + SEED_LENGTH);
      return new LprimePrivateKey(raw, a, rho, publicKey);
    }
  }

  /** G: each word of the seed's AES stream, modulo q, less u. */
  short[] generator(byte[] seed, Workspace work) {
    Modulus q = new Modulus(ring.q());
    byte[] stream = work.bytes(Integer.BYTES * ring.n());
    work.kernel().publicAesStream(seed, stream);
    int[] words = work.ints(ring.n());
    ByteBuffer.wrap(stream).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
    short[] g = work.zero();
    for (int i = 0; i < g.length; i++) {
      g[i] = q.reduce(Integer.toUnsignedLong(words[i]) - ring.q() / 2);
    }
    return g;
  }

  /** The element A or B, from its bytes. */
  short[] rounded(byte[] bytes, int offset, Workspace work) {
    return Rounding.multiple(1, roundedCodec.digitsOf(bytes, offset, work), work);
  }

  private byte[] rawPublicKey(byte[] seed, short[] a, Workspace work) {
    short[] aG = work.productOfTrits(a, generator(seed, work), ring.q());
    byte[] bigA = work.bytes(set.roundedLength());
    roundedCodec.encode(Rounding.round(aG, work), bigA, 0);
    return work.join(seed, bigA);
  }
}
