package org.ntrujca.family.prime;

import static org.ntrujca.family.prime.LprimeSet.SEED_LENGTH;
import static org.ntrujca.family.prime.Round3Hash.ACCEPTED;
import static org.ntrujca.family.prime.Round3Hash.CONFIRMATION;
import static org.ntrujca.family.prime.Round3Hash.SHORT;
import static org.ntrujca.family.prime.Round3Hash.hash;

import java.util.function.Function;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.EncapsulationKey;
import org.ntrujca.scheme.Precomputed;
import org.ntrujca.scheme.SortingSampler;
import org.ntrujca.scheme.Workspace;

/**
 * G and A, and encapsulation with them. The input r is 32 random bytes, and H5(r) gives a short b.
 *
 * <pre>
 * ciphertext = Round(b·G) || Top(b·A + r·u) || H2(r || H4(public key))
 * secret     = H1(r || ciphertext)
 * </pre>
 */
final class LprimePublicKey implements EncapsulationKey {
  final LprimeScheme scheme;
  final byte[] hash;
  private final byte[] raw;
  private final Precomputed<short[]> bigG;
  private final Precomputed<short[]> bigA;

  /** Takes ownership of a valid raw key. */
  LprimePublicKey(LprimeScheme scheme, byte[] raw) {
    this.scheme = scheme;
    this.raw = raw;
    hash = Round3Hash.ofPublicKey(scheme.ring, raw);
    bigG = precomputed(work -> scheme.generator(work.copyOf(raw, 0, SEED_LENGTH), work));
    bigA = precomputed(work -> scheme.rounded(raw, SEED_LENGTH, work));
  }

  @Override
  public LprimeSet set() {
    return scheme.set;
  }

  @Override
  public byte[] raw() {
    return raw.clone();
  }

  @Override
  public byte[] encapsulate(ByteSource random, Multiplier multiplier, byte[] secret) {
    try (Workspace work = new Workspace(scheme.ring, multiplier)) {
      byte[] r = work.bytes(SEED_LENGTH);
      random.nextBytes(r);
      byte[] ciphertext = hide(r, work);
      System.arraycopy(hash(work, ACCEPTED, r, ciphertext), 0, secret, 0, SECRET_LENGTH);
      return ciphertext.clone();
    }
  }

  /** The input is no longer than a seed. */
  @Override
  public byte[] encapsulateFromSeed(ByteSource random, Multiplier multiplier, byte[] secret) {
    return encapsulate(random, multiplier, secret);
  }

  /** The ciphertext of an input. */
  byte[] hide(byte[] r, Workspace work) {
    byte[] key = hash(work, SHORT, r);
    ByteSource stream = bytes -> work.kernel().aesStream(key, bytes);
    short[] b = SortingSampler.UNSIGNED.drawShort(set().weight(), stream, work);
    short[] bG = work.times(bigG.get(work.multiplier()), b);
    short[] bA = work.times(bigA.get(work.multiplier()), b);

    byte[] bigB = work.bytes(set().roundedLength());
    scheme.roundedCodec.encode(Rounding.round(bG, work), bigB, 0);
    return work.join(bigB, set().top().hide(r, bA, work), hash(work, CONFIRMATION, r, hash));
  }

  /** Derives the element whenever it needs it, so that a key need hold only its raw form. */
  private Precomputed<short[]> precomputed(Function<Workspace, short[]> element) {
    return new Precomputed<>(
        multiplier -> {
          try (Workspace work = new Workspace(scheme.ring, multiplier)) {
            return work.kernel().arithmetic(scheme.ring).prepareElement(element.apply(work));
          }
        });
  }
}
