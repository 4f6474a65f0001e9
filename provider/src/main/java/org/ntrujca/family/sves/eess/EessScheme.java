package org.ntrujca.family.sves.eess;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ntrujca.family.sves.FastTrapdoor;
import org.ntrujca.family.sves.KeyEquation;
import org.ntrujca.family.sves.KeySampler;
import org.ntrujca.family.sves.Profile;
import org.ntrujca.family.sves.SecretCodec;
import org.ntrujca.family.sves.SvesPrivateKey;
import org.ntrujca.family.sves.SvesPublicKey;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.PrivateHalf;
import org.ntrujca.scheme.PublicHalf;
import org.ntrujca.scheme.RawKeys;
import org.ntrujca.scheme.Scheme;
import org.ntrujca.scheme.Workspace;

/** The keys of EESS #1, stored as the reference library's blobs. */
final class EessScheme implements Scheme {
  private static final int DEFAULT_FORM_TAG = 0x02;
  private static final int TRITS_TAG = 0xfe;
  private static final int INDICES_TAG = 0xff;

  private final EessSet set;
  private final Profile profile;

  EessScheme(EessSet set) {
    this.set = set;
    this.profile = set.profile();
  }

  @Override
  public PrivateHalf generate(ByteSource random, Multiplier multiplier) {
    try (Workspace work = new Workspace(set.ring(), multiplier)) {
      KeySampler sampler = new KeySampler(set, random, work);
      SparsePolynomial bigF;
      short[] inverseOfF;
      do {
        bigF = sampler.draw(set.weights());
        inverseOfF = KeyEquation.invertFast(bigF, work);
      } while (inverseOfF == null);
      SparsePolynomial g = sampler.draw(Weights.flat(2 * set.dg() + 1));
      short[] h = KeyEquation.solve(g, inverseOfF, work);

      byte[] packedH = profile.packing().pack(work.conversions(), h);
      byte[] raw = work.join(privateHeader(), packedH, defaultForm().encode(bigF, work));
      SvesPublicKey publicKey = new SvesPublicKey(profile, set.publicBlob(packedH), packedH);
      return new SvesPrivateKey(publicKey, new FastTrapdoor(set.ring(), bigF), raw);
    }
  }

  @Override
  public PublicHalf importPublic(byte[] blob) throws InvalidKeySpecException {
    byte[] raw = isJNeos(blob, EessSet.PUBLIC_TAG, 0) ? standardised(blob) : blob;
    RawKeys.refuseHeaderless(set, raw, set.publicBlobLength(), set.publicBlob(new byte[0]));
    RawKeys.requirePublicLength(set, raw, set.publicBlobLength());
    if (raw[0] != EessSet.PUBLIC_TAG) {
      throw new InvalidKeySpecException("The key does not start with a public key's tag");
    }
    return readPublic(raw, PortableKernel.INSTANCE.conversions());
  }

  @Override
  public PrivateHalf importPrivate(byte[] blob, byte @Nullable [] rawPublic, Multiplier multiplier)
      throws InvalidKeySpecException {
    byte[] raw =
        isJNeos(blob, DEFAULT_FORM_TAG, defaultForm().length()) ? standardised(blob) : blob.clone();
    try {
      return readPrivate(raw, rawPublic == null ? null : importPublic(rawPublic).raw(), multiplier);
    } finally {
      Wipe.all(raw);
    }
  }

  private PrivateHalf readPrivate(byte[] raw, byte @Nullable [] rawPublic, Multiplier multiplier)
      throws InvalidKeySpecException {
    int secretAt = set.publicBlobLength();
    RawKeys.refuseHeaderless(set, raw, secretAt + defaultForm().length(), privateHeader());
    SecretCodec form = formOf(raw);
    RawKeys.requirePrivateLength(set, raw, secretAt + form.length());
    try (Workspace work = new Workspace(set.ring(), multiplier)) {
      SvesPublicKey publicKey = readPublic(raw, work.conversions());
      RawKeys.requireOwnPublicHalf(rawPublic, publicKey.raw());
      SparsePolynomial bigF =
          form.decode(work.copyOf(raw, secretAt, raw.length), set.weights(), work);
      return new SvesPrivateKey(publicKey, new FastTrapdoor(set.ring(), bigF), raw)
          .validated(3, weight -> weight > 0, work);
    }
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
    return new SvesPublicKey(profile, rawPublic, packed);
  }

  /** jNeo, which has the flat sets only, leaves out the identifier's length after the tag. */
  private boolean isJNeos(byte[] blob, int tag, int secretLength) {
    byte[] header = set.publicBlob(new byte[0]);
    return !set.weights().isProductForm()
        && blob.length + 1 == set.publicBlobLength() + secretLength
        && blob[0] == tag
        && Arrays.equals(blob, 1, header.length - 1, header, 2, header.length);
  }

  private static byte[] standardised(byte[] jNeoBlob) {
    byte[] blob = new byte[jNeoBlob.length + 1];
    blob[0] = jNeoBlob[0];
    blob[1] = EessSet.IDENTIFIER_LENGTH;
    System.arraycopy(jNeoBlob, 1, blob, 2, jNeoBlob.length - 1);
    return blob;
  }

  private byte[] privateHeader() {
    byte[] header = set.publicBlob(new byte[0]);
    header[0] = DEFAULT_FORM_TAG;
    return header;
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
