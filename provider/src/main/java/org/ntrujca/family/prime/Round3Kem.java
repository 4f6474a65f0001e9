package org.ntrujca.family.prime;

import static org.ntrujca.family.prime.Round3Hash.ACCEPTED;
import static org.ntrujca.family.prime.Round3Hash.CONFIRMATION;
import static org.ntrujca.family.prime.Round3Hash.INPUT;
import static org.ntrujca.family.prime.Round3Hash.hash;
import static org.ntrujca.family.prime.SntrupSet.HASH_LENGTH;

import java.security.InvalidKeyException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.FusedSntrup;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Weights;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.DecapsulationKey;
import org.ntrujca.scheme.EncapsulationKey;
import org.ntrujca.scheme.Precomputed.Loan;
import org.ntrujca.scheme.SortingSampler;
import org.ntrujca.scheme.Workspace;

/**
 * The KEM of round 3. It rejects implicitly: a bad ciphertext gives a secret that only the holder
 * of the key's random string rho can compute.
 *
 * <pre>
 * ciphertext = Round(h·r) || H2(H3(r) || H4(public key))
 * secret     = H1(H3(r) || ciphertext), or H0(H3(rho) || ciphertext) on rejection
 * </pre>
 */
final class Round3Kem extends SntrupScheme<Round3Kem.PublicKey> {
  private final DigitCodec roundedCodec;

  Round3Kem(SntrupSet set) {
    super(set, SortingSampler.UNSIGNED, new MixedRadixCodec(set.ring().n(), set.ring().q()));
    roundedCodec = new MixedRadixCodec(ring.n(), Rounding.radix(ring));
  }

  @Override
  PublicKey publicKey(byte[] raw, OneWayFunction function) {
    return new PublicKey(raw, function);
  }

  @Override
  DecapsulationKey privateKey(byte[] raw, Trapdoor trapdoor, PublicKey publicKey, Workspace work) {
    int end = raw.length - HASH_LENGTH;
    byte[] rho = work.copyOf(raw, end - set.smallLength(), end);
    return new PrivateKey(raw, trapdoor, publicKey, hash(work, INPUT, rho).clone());
  }

  @Override
  byte[] appendix(PublicKey publicKey, ByteSource random, Workspace work) {
    byte[] rho = work.bytes(set.smallLength());
    random.nextBytes(rho);
    return work.join(rho, publicKey.hash);
  }

  @Override
  void checkAppendix(byte[] rawPrivate, PublicKey publicKey) throws InvalidKeySpecException {
    Round3Hash.requireAtEnd(rawPrivate, publicKey.hash);
  }

  private @Nullable FusedSntrup fusedBy(Multiplier multiplier) {
    return multiplier.kernel().fusedSntrup(ring, set.weight()).orElse(null);
  }

  final class PublicKey extends SntrupPublicKey {
    private final byte[] hash;

    private PublicKey(byte[] raw, OneWayFunction function) {
      super(set, raw, function);
      this.hash = Round3Hash.ofPublicKey(ring, raw);
    }

    @Override
    public byte[] encapsulate(ByteSource random, Multiplier multiplier, byte[] secret) {
      try (Workspace work = new Workspace(ring, multiplier)) {
        FusedSntrup fused = fusedBy(multiplier);
        return fused == null ? inSteps(random, secret, work) : atOnce(fused, random, secret, work);
      }
    }

    private byte[] inSteps(ByteSource random, byte[] secret, Workspace work) {
      short[] r = sampler.drawShort(set.weight(), random, work);
      byte[] inputHash = hash(work, INPUT, SmallCodec.encode(r, work));
      byte[] ciphertext = ciphertextOf(r, inputHash, work);
      System.arraycopy(hash(work, ACCEPTED, inputHash, ciphertext), 0, secret, 0, SECRET_LENGTH);
      return ciphertext.clone();
    }

    private byte[] atOnce(FusedSntrup fused, ByteSource random, byte[] secret, Workspace work) {
      byte[] words = work.bytes(Integer.BYTES * ring.n());
      random.nextBytes(words);
      byte[] ciphertext = new byte[set.ciphertextLength()];
      fused.encapsulate(function.h(work), hash, words, ciphertext, secret);
      return ciphertext;
    }

    private byte[] ciphertextOf(short[] r, byte[] inputHash, Workspace work) {
      byte[] ciphertext = work.bytes(set.ciphertextLength());
      roundedCodec.encode(function.apply(r, work), ciphertext, 0);
      byte[] confirmation = hash(work, CONFIRMATION, inputHash, hash);
      System.arraycopy(confirmation, 0, ciphertext, set.roundedLength(), HASH_LENGTH);
      return ciphertext;
    }
  }

  private final class PrivateKey extends DecapsulationKey {
    private final Trapdoor trapdoor;
    private final PublicKey publicKey;
    private final byte[] rhoHash;

    PrivateKey(byte[] raw, Trapdoor trapdoor, PublicKey publicKey, byte[] rhoHash) {
      super(raw);
      this.trapdoor = trapdoor;
      this.publicKey = publicKey;
      this.rhoHash = rhoHash;
    }

    @Override
    public EncapsulationKey publicHalf() {
      return publicKey;
    }

    @Override
    public byte[] decapsulate(byte[] ciphertext, Multiplier multiplier) throws InvalidKeyException {
      try (Workspace work = new Workspace(ring, multiplier)) {
        FusedSntrup fused = fusedBy(multiplier);
        byte[] secret = fused == null ? inSteps(ciphertext, work) : atOnce(fused, ciphertext, work);
        requireIntact();
        return secret.clone();
      }
    }

    private byte[] inSteps(byte[] ciphertext, Workspace work) {
      short[] c = roundedCodec.digitsOf(ciphertext, 0, work);
      short[] r = shortOrFixed(trapdoor.recover(c, work), work);
      byte[] inputHash = hash(work, INPUT, SmallCodec.encode(r, work));
      byte[] rebuilt = publicKey.ciphertextOf(r, inputHash, work);
      return Round3Hash.secret(rebuilt, ciphertext, inputHash, rhoHash, work);
    }

    private byte[] atOnce(FusedSntrup fused, byte[] ciphertext, Workspace work) {
      Factor<short[]> h = publicKey.function.h(work);
      byte[] secret = work.bytes(EncapsulationKey.SECRET_LENGTH);
      try (Loan<short[]> f = trapdoor.lendF(work);
          Loan<short[]> v = trapdoor.lendV(work)) {
        fused.decapsulate(f.factor(), v.factor(), h, publicKey.hash, rhoHash, ciphertext, secret);
      }
      return secret;
    }

    @Override
    protected void wipe() {
      trapdoor.wipe();
      Wipe.all(rhoHash);
    }

    /** A small polynomial if it is short, and otherwise 1 + x + ... + x^(w-1). */
    private short[] shortOrFixed(short[] small, Workspace work) {
      int isShort = Masks.equal(Weights.count(small), set.weight());
      short[] r = work.zero();
      Arrays.fill(r, 0, set.weight(), (short) 1);
      for (int i = 0; i < r.length; i++) {
        r[i] = (short) Masks.select(isShort, small[i], r[i]);
      }
      return r;
    }
  }
}
