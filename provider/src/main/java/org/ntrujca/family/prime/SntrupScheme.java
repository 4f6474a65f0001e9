package org.ntrujca.family.prime;

import java.lang.ref.SoftReference;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.DecapsulationKey;
import org.ntrujca.scheme.EncapsulationKey;
import org.ntrujca.scheme.RawKeys;
import org.ntrujca.scheme.Scheme;
import org.ntrujca.scheme.SortingSampler;
import org.ntrujca.scheme.Workspace;

/**
 * Makes and checks the keys of one set. A raw private key is f, v, the raw public key, and then
 * whatever its KEM appends.
 *
 * @param <P> the KEM's kind of public key
 */
abstract class SntrupScheme<P extends SntrupPublicKey> implements Scheme {
  final SntrupSet set;
  final Ring ring;
  final SortingSampler sampler;

  /** For the digits h + u, with h centred. */
  private final DigitCodec publicKeyCodec;

  SntrupScheme(SntrupSet set, SortingSampler sampler, DigitCodec publicKeyCodec) {
    this.set = set;
    this.ring = set.ring();
    this.sampler = sampler;
    this.publicKeyCodec = publicKeyCodec;
  }

  /** Takes ownership of the raw key. */
  abstract P publicKey(byte[] raw, OneWayFunction function);

  abstract DecapsulationKey privateKey(byte[] raw, Trapdoor trapdoor, P publicKey, Workspace work);

  /** What follows the public key in a new private key. */
  abstract byte[] appendix(P publicKey, ByteSource random, Workspace work);

  /** Checks what follows the public key in an imported private key. */
  abstract void checkAppendix(byte[] rawPrivate, P publicKey) throws InvalidKeySpecException;

  @Override
  public final DecapsulationKey generate(ByteSource random, Multiplier multiplier) {
    try (Workspace work = new Workspace(ring, multiplier)) {
      short[] g;
      short[] v;
      do {
        g = sampler.drawSmall(random, work);
        v = work.inverse(work.element(g, 3), 3);
      } while (v == null);
      short[] f = sampler.drawShort(set.weight(), random, work);
      byte[] rawPublic = encode(divideByTriple(g, f, work));

      P publicKey = publicKey(rawPublic, functionOf(rawPublic));
      byte[] raw =
          work.join(
              SmallCodec.encode(f, work),
              SmallCodec.encode(work.centred(v, 3), work),
              rawPublic,
              appendix(publicKey, random, work));
      return privateKey(raw, new Trapdoor(ring, f, v), publicKey, work);
    }
  }

  @Override
  public final EncapsulationKey importPublic(byte[] raw) throws InvalidKeySpecException {
    RawKeys.requirePublicLength(set, raw, set.publicKeyLength());
    byte[] own = raw.clone();
    return publicKey(own, validFunctionOf(own));
  }

  @Override
  public final DecapsulationKey importPrivate(
      byte[] raw, byte @Nullable [] rawPublic, Multiplier multiplier)
      throws InvalidKeySpecException {
    RawKeys.requirePrivateLength(set, raw, set.privateKeyLength());
    int start = 2 * set.smallLength();
    byte[] embedded = Arrays.copyOfRange(raw, start, start + set.publicKeyLength());
    RawKeys.requireOwnPublicHalf(rawPublic, embedded);
    OneWayFunction function = validFunctionOf(embedded);
    P publicKey = publicKey(embedded, function);
    checkAppendix(raw, publicKey);
    try (Workspace work = new Workspace(ring, multiplier)) {
      return privateKey(raw, readTrapdoor(raw, function, work), publicKey, work);
    }
  }

  /** h = g/(3f) in R/q, which is a field: the inversion cannot fail. */
  private short[] divideByTriple(short[] g, short[] f, Workspace work) {
    Arithmetic arithmetic = work.kernel().arithmetic(ring);
    short[] inverse = work.zero();
    arithmetic.invert(work.plusTriple(work.zero(), work.element(f, ring.q())), inverse);
    short[] h = work.zero();
    arithmetic.multiply(work.element(g, ring.q()), inverse, h);
    return h;
  }

  /** Refuses f and v unless key generation could have made them together with this h. */
  private Trapdoor readTrapdoor(byte[] raw, OneWayFunction function, Workspace work)
      throws InvalidKeySpecException {
    short[] f = SmallCodec.decode(raw, 0, work);
    short[] v = SmallCodec.decode(raw, set.smallLength(), work);
    if (work.verdict() == 0) {
      throw new InvalidKeySpecException("The private key's f or v is not a small polynomial");
    }
    if (Weights.count(f) != set.weight()) {
      throw new InvalidKeySpecException("The private key's f does not have weight " + set.weight());
    }
    Trapdoor trapdoor = new Trapdoor(ring, f, work.element(v, 3));
    if (trapdoor.matches(function, work) == 0) {
      trapdoor.wipe();
      throw new InvalidKeySpecException("The private key does not match its public key");
    }
    return trapdoor;
  }

  private byte[] encode(short[] h) {
    short[] digits = ring.zero();
    for (int i = 0; i < h.length; i++) {
      digits[i] = (short) (ring.centre(h[i]) + ring.q() / 2);
    }
    byte[] raw = new byte[publicKeyCodec.length()];
    publicKeyCodec.encode(digits, raw, 0);
    return raw;
  }

  /** The h of a raw public key, or null if its format calls those bytes invalid. */
  private short @Nullable [] decode(byte[] raw) {
    short[] h = ring.zero();
    if (!publicKeyCodec.decode(raw, 0, h)) {
      return null;
    }
    int q = ring.q();
    int u = q / 2;
    // Two passes, which the JIT vectorises.
    for (int i = 0; i < h.length; i++) {
      h[i] = (short) (h[i] - u);
    }
    for (int i = 0; i < h.length; i++) {
      h[i] = (short) (h[i] + (q & (h[i] >> 15)));
    }
    return h;
  }

  private OneWayFunction validFunctionOf(byte[] raw) throws InvalidKeySpecException {
    short[] h = decode(raw);
    if (h == null) {
      throw new InvalidKeySpecException("The public key has a coefficient out of range");
    }
    RawKeys.requireRandomLooking(ring, h);
    // Decoding takes a fifth as long as encapsulating, so the key's first use takes this h over.
    SoftReference<short[]> decoded = new SoftReference<>(h);
    return new OneWayFunction(
        ring,
        () -> {
          short[] first = decoded.get();
          decoded.clear();
          return first != null ? first : Objects.requireNonNull(decode(raw));
        });
  }

  /** The raw key must be valid, and must never change. */
  private OneWayFunction functionOf(byte[] raw) {
    return new OneWayFunction(ring, () -> Objects.requireNonNull(decode(raw)));
  }
}
