package org.ntrujca.scheme.sntrup;

import java.nio.ByteBuffer;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.kernel.Pool;
import org.ntrujca.params.SntrupSet;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.DecapsulationKey;
import org.ntrujca.scheme.EncapsulationKey;
import org.ntrujca.scheme.RawKeys;
import org.ntrujca.scheme.Scheme;

/**
 * Makes and checks the keys of one set. A raw private key is f, v, the raw public key, and then
 * whatever its KEM appends.
 *
 * @param <P> the KEM's kind of public key
 */
public abstract class Sntrup<P extends EncapsulationKey> implements Scheme {
  private static final Map<String, Sntrup<?>> BY_NAME = new ConcurrentHashMap<>();

  final SntrupSet set;
  final Ring ring;
  final Pool<Workspace> workspaces;

  /** For the digits h + u, with h centred. */
  private final DigitCodec publicKeyCodec;

  Sntrup(SntrupSet set, DigitCodec publicKeyCodec) {
    this.set = set;
    this.ring = set.ring();
    this.workspaces = new Pool<>(Pool.SLOTS_FOR_ALL_THREADS, this::newWorkspace);
    this.publicKeyCodec = publicKeyCodec;
  }

  /** One instance serves all keys of a set, which so share its codecs and workspaces. */
  public static Sntrup<?> of(SntrupSet set) {
    // Not computeIfAbsent, which a StackOverflowError can leave with a bin reserved for good.
    Sntrup<?> scheme = BY_NAME.get(set.name());
    if (scheme == null) {
      scheme = create(set);
      BY_NAME.put(set.name(), scheme);
    }
    return scheme;
  }

  private static Sntrup<?> create(SntrupSet set) {
    return set.edition() == SntrupSet.Edition.ROUND_3 ? new Round3Kem(set) : new PaperKem(set);
  }

  /** Takes ownership of the raw key. */
  abstract P publicKey(byte[] raw, OneWayFunction function);

  /** Takes ownership of the raw key and the trapdoor. */
  abstract DecapsulationKey privateKey(byte[] raw, Trapdoor trapdoor, P publicKey);

  /** Puts what follows the public key in a new private key. */
  abstract void append(ByteBuffer rawPrivate, P publicKey, ByteSource random);

  /** Checks what follows the public key in an imported private key. */
  abstract void checkAppendix(byte[] rawPrivate, P publicKey) throws InvalidKeySpecException;

  @Override
  public final DecapsulationKey generate(ByteSource random, Backend backend) {
    Kernel kernel = backend.kernel();
    short[] f = ring.zero();
    short[] v = ring.zero();
    short[] h = ring.zero();
    byte[] rawPublic;
    try (Workspace work = workspaces.take()) {
      short[] g = drawInvertible(random, kernel, work, v);
      work.sampler.drawShort(set.weight(), random, kernel, f);
      divideByTriple(g, f, kernel.arithmetic(ring), work.scratch, h);
      rawPublic = encode(h, work.digits);
    }

    P publicKey = publicKey(rawPublic, functionOf(rawPublic));
    byte[] encodedF = SmallCodec.encode(f);
    byte[] encodedV = SmallCodec.encode(v);
    ByteBuffer raw = ByteBuffer.allocate(set.privateKeyLength());
    append(raw.put(encodedF).put(encodedV).put(rawPublic), publicKey, random);
    Wipe.all(encodedF);
    Wipe.all(encodedV);
    return privateKey(raw.array(), new Trapdoor(set, f, v), publicKey);
  }

  @Override
  public final EncapsulationKey importPublic(byte[] raw) throws InvalidKeySpecException {
    RawKeys.requirePublicLength(set, raw, set.publicKeyLength());
    byte[] own = raw.clone();
    return publicKey(own, validFunctionOf(own));
  }

  @Override
  public final DecapsulationKey importPrivate(
      byte[] raw, byte @Nullable [] rawPublic, Backend backend) throws InvalidKeySpecException {
    RawKeys.requirePrivateLength(set, raw, set.privateKeyLength());
    byte[] own = raw.clone();
    try {
      int start = 2 * set.smallLength();
      byte[] embedded = Arrays.copyOfRange(own, start, start + set.publicKeyLength());
      RawKeys.requireOwnPublicHalf(rawPublic, embedded);
      OneWayFunction function = validFunctionOf(embedded);
      P publicKey = publicKey(embedded, function);
      checkAppendix(own, publicKey);
      return privateKey(own, readTrapdoor(own, function, backend), publicKey);
    } catch (InvalidKeySpecException e) {
      Wipe.all(own);
      throw e;
    }
  }

  private Workspace newWorkspace() {
    return new Workspace(set, workspaces);
  }

  /** Draws g until it has an inverse v in R/3. A g that fails is discarded, so that may show. */
  private short[] drawInvertible(ByteSource random, Kernel kernel, Workspace work, short[] v) {
    Ring modulo3 = ring.modulo(3);
    short[] g = work.small;
    short[] element = work.scratch;
    do {
      work.sampler.drawSmall(random, g);
      toElement(modulo3, 1, g, element);
    } while (kernel.arithmetic(modulo3).invert(element, v) != Masks.TRUE);
    for (int i = 0; i < v.length; i++) {
      v[i] = (short) modulo3.centre(v[i]);
    }
    return g;
  }

  /** h = g/(3f) in R/q, which is a field: the inversion cannot fail. Overwrites g. */
  private void divideByTriple(
      short[] g, short[] f, Arithmetic arithmetic, short[] inverse, short[] h) {
    short[] triple = h;
    toElement(ring, 3, f, triple);
    arithmetic.invert(triple, inverse);
    toElement(ring, 1, g, g);
    arithmetic.multiply(g, inverse, h);
  }

  /** Writes a small multiple of a small polynomial as an element of a ring. */
  private static void toElement(Ring ring, int factor, short[] small, short[] element) {
    for (int i = 0; i < small.length; i++) {
      element[i] = (short) ring.normalise(factor * small[i]);
    }
  }

  private byte[] encode(short[] h, short[] digits) {
    int u = ring.q() / 2;
    for (int i = 0; i < h.length; i++) {
      digits[i] = (short) (ring.centre(h[i]) + u);
    }
    byte[] raw = new byte[publicKeyCodec.length()];
    publicKeyCodec.encode(digits, raw, 0);
    return raw;
  }

  private OneWayFunction validFunctionOf(byte[] raw) throws InvalidKeySpecException {
    short[] digits = ring.zero();
    if (!publicKeyCodec.decode(raw, 0, digits)) {
      throw new InvalidKeySpecException("The public key has a coefficient out of range");
    }
    RawKeys.requireRandomLooking(ring, toH(digits));
    return functionOf(raw);
  }

  /** The raw key must be valid, and must never change. */
  private OneWayFunction functionOf(byte[] raw) {
    return new OneWayFunction(ring, () -> decode(raw));
  }

  private short[] decode(byte[] raw) {
    short[] digits = ring.zero();
    publicKeyCodec.decode(raw, 0, digits);
    return toH(digits);
  }

  /** In place. */
  private short[] toH(short[] digits) {
    int u = ring.q() / 2;
    for (int i = 0; i < digits.length; i++) {
      digits[i] = (short) ring.normalise(digits[i] - u);
    }
    return digits;
  }

  private Trapdoor readTrapdoor(byte[] raw, OneWayFunction function, Backend backend)
      throws InvalidKeySpecException {
    short[] f = ring.zero();
    short[] v = ring.zero();
    int small = SmallCodec.decode(raw, 0, f) & SmallCodec.decode(raw, set.smallLength(), v);
    Trapdoor trapdoor = new Trapdoor(set, f, v);
    try {
      if (small == 0) {
        throw new InvalidKeySpecException("The private key's f or v is not a small polynomial");
      }
      trapdoor.requireMatch(function, backend);
      return trapdoor;
    } catch (InvalidKeySpecException e) {
      trapdoor.wipe();
      throw e;
    }
  }
}
