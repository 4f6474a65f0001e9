package org.ntrujca.scheme.sves;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.params.EessSet;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.PrivateHalf;
import org.ntrujca.scheme.PublicHalf;
import org.ntrujca.scheme.RawKeys;
import org.ntrujca.scheme.Scheme;

/** The keys of EESS #1, stored as the reference library's blobs. */
public final class EessScheme implements Scheme {
  private static final int DEFAULT_FORM_TAG = 0x02;
  private static final int TRITS_TAG = 0xfe;
  private static final int INDICES_TAG = 0xff;

  private final EessSet set;
  private final Profile profile;

  public EessScheme(EessSet set) {
    this.set = set;
    this.profile = new EessProfile(set);
  }

  @Override
  public PrivateHalf generate(ByteSource random, Backend backend) {
    Kernel kernel = backend.kernel();
    KeySampler sampler = new KeySampler(set, kernel.conversions(), random);
    KeyEquation equation = new KeyEquation(set.ring(), backend);
    for (int attempt = 0; attempt < KeySampler.MAX_ATTEMPTS; attempt++) {
      SparsePolynomial bigF = sampler.draw(set.weights());
      if (equation.acceptFast(bigF)) {
        short[] h = equation.solve(sampler.draw(Weights.flat(2 * set.dg() + 1)));
        return assemble(kernel, h, bigF);
      }
      bigF.wipe();
    }
    throw KeySampler.repeatingRandomness();
  }

  @Override
  public PublicHalf importPublic(byte[] raw) throws InvalidKeySpecException {
    RawKeys.refuseHeaderless(set, raw, set.publicBlobLength(), set.publicBlob(new byte[0]));
    RawKeys.requirePublicLength(set, raw, set.publicBlobLength());
    if (raw[0] != EessSet.PUBLIC_TAG) {
      throw new InvalidKeySpecException("The key does not start with a public key's tag");
    }
    return readPublic(raw, Backend.JAVA.kernel().conversions());
  }

  @Override
  public PrivateHalf importPrivate(byte[] raw, byte @Nullable [] rawPublic, Backend backend)
      throws InvalidKeySpecException {
    byte[] header = set.publicBlob(new byte[0]);
    header[0] = DEFAULT_FORM_TAG;
    RawKeys.refuseHeaderless(set, raw, set.publicBlobLength() + defaultForm().length(), header);
    SecretCodec form = formOf(raw);
    RawKeys.requirePrivateLength(set, raw, set.publicBlobLength() + form.length());
    SvesPublicKey publicKey = readPublic(raw, backend.kernel().conversions());
    RawKeys.requireOwnPublicHalf(rawPublic, publicKey.raw());
    byte[] secret = Arrays.copyOfRange(raw, set.publicBlobLength(), raw.length);
    try {
      SparsePolynomial bigF = form.decode(backend.kernel(), secret, set.ring().n(), set.weights());
      Trapdoor trapdoor = new FastTrapdoor(set.ring(), bigF);
      return new SvesPrivateKey(publicKey, trapdoor, raw.clone()).validated(backend);
    } finally {
      Wipe.all(secret);
    }
  }

  private PrivateHalf assemble(Kernel kernel, short[] h, SparsePolynomial bigF) {
    byte[] packed = profile.packing().pack(kernel.conversions(), h);
    byte[] rawPublic = set.publicBlob(packed);

    byte[] secret = defaultForm().encode(kernel, bigF);
    byte[] raw = Arrays.copyOf(rawPublic, rawPublic.length + secret.length);
    raw[0] = DEFAULT_FORM_TAG;
    System.arraycopy(secret, 0, raw, rawPublic.length, secret.length);
    Wipe.all(secret);

    SvesPublicKey publicKey = new SvesPublicKey(profile, h, rawPublic, packed);
    return new SvesPrivateKey(publicKey, new FastTrapdoor(set.ring(), bigF), raw);
  }

  /** Reads what public and private blobs share: all that follows the tag, up to the end of h. */
  private SvesPublicKey readPublic(byte[] blob, Conversions conversions)
      throws InvalidKeySpecException {
    byte[] packed = set.packedKeyOf(blob);
    byte[] rawPublic = set.publicBlob(packed);
    if (!Arrays.equals(blob, 1, rawPublic.length, rawPublic, 1, rawPublic.length)) {
      throw new InvalidKeySpecException("The key's header does not name " + set.name());
    }
    short[] h = set.ring().zero();
    if (!profile.packing().unpack(conversions, packed, h)) {
      throw new InvalidKeySpecException("The public key's spare bits are not zero");
    }
    RawKeys.requireRandomLooking(set.ring(), h);
    return new SvesPublicKey(profile, h, rawPublic, packed);
  }

  private SecretCodec formOf(byte[] raw) throws InvalidKeySpecException {
    int tag = raw.length == 0 ? DEFAULT_FORM_TAG : raw[0] & 0xff;
    if (tag == DEFAULT_FORM_TAG) {
      return defaultForm();
    } else if (tag == INDICES_TAG) {
      return new PackedPositions(set);
    } else if (tag == TRITS_TAG && !set.weights().isProductForm()) {
      return new PackedTrits(set.ring());
    }
    throw new InvalidKeySpecException(
        "The key does not start with a tag that private keys of " + set.name() + " have");
  }

  /** The form that the reference writes: the shorter, where there is a choice. */
  private SecretCodec defaultForm() {
    SecretCodec positions = new PackedPositions(set);
    SecretCodec trits = new PackedTrits(set.ring());
    return set.weights().isProductForm() || positions.length() <= trits.length()
        ? positions
        : trits;
  }
}
