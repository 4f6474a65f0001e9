package org.ntrujca.family.prime;

import java.lang.ref.SoftReference;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.ring.Masks;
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
    return generateEach(List.of(random), multiplier).get(0);
  }

  /** Each source gives g until that is invertible modulo 3, then f, and then the appendix. */
  @Override
  public final List<DecapsulationKey> generateEach(
      List<? extends ByteSource> sources, Multiplier multiplier) {
    try (Workspace work = new Workspace(ring, multiplier)) {
      List<short[]> g = new ArrayList<>();
      for (ByteSource source : sources) {
        g.add(sampler.drawSmall(source, work));
      }
      List<short[]> v = invertOrRedraw(g, sources, work);
      List<short[]> f = new ArrayList<>();
      for (ByteSource source : sources) {
        f.add(sampler.drawShort(set.weight(), source, work));
      }
      List<short[]> overTripleF = SharedInversion.ofTriples(f, work);

      List<DecapsulationKey> keys = new ArrayList<>();
      for (int i = 0; i < sources.size(); i++) {
        keys.add(
            assemble(f.get(i), g.get(i), v.get(i), overTripleF.get(i), sources.get(i), multiplier));
      }
      return keys;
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

  /**
   * Each 1/g in R/3. If some g has none, each is tried alone, and a bad one is replaced from its
   * own source. That shows which draw was discarded, as it does for a single key, and no more.
   */
  private List<short[]> invertOrRedraw(
      List<short[]> g, List<? extends ByteSource> sources, Workspace work) {
    List<short[]> shared = SharedInversion.modulo3(g, work);
    if (shared != null) {
      return shared;
    }
    List<short[]> inverses = new ArrayList<>();
    for (int i = 0; i < g.size(); i++) {
      short[] v;
      while ((v = work.inverse(work.element(g.get(i), 3), 3)) == null) {
        g.set(i, sampler.drawSmall(sources.get(i), work));
      }
      inverses.add(v);
    }
    return inverses;
  }

  /** The key of f and g, whose h is g/(3f). */
  private DecapsulationKey assemble(
      short[] f,
      short[] g,
      short[] v,
      short[] overTripleF,
      ByteSource random,
      Multiplier multiplier) {
    try (Workspace work = new Workspace(ring, multiplier)) {
      byte[] rawPublic = encode(work.productOfTrits(g, overTripleF, ring.q()));
      P publicKey = publicKey(rawPublic, functionOf(rawPublic));
      byte[] raw =
          work.join(
              SmallCodec.encode(f, work),
              SmallCodec.encode(work.trits(v, 3), work),
              rawPublic,
              appendix(publicKey, random, work));
      return privateKey(raw, new Trapdoor(ring, f, v), publicKey, work);
    }
  }

  /** Refuses f and v unless key generation could have made them together with this h. */
  private Trapdoor readTrapdoor(byte[] raw, OneWayFunction function, Workspace work)
      throws InvalidKeySpecException {
    short[] f = SmallCodec.decode(raw, 0, work);
    short[] v = SmallCodec.decode(raw, set.smallLength(), work);
    RawKeys.requireChecks(work, "The private key's f or v is not a small polynomial");
    work.require(Masks.equal(Weights.count(f), set.weight()));
    RawKeys.requireChecks(work, "The private key's f does not have weight " + set.weight());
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
