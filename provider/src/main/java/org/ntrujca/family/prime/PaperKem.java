package org.ntrujca.family.prime;

import static org.ntrujca.family.prime.SntrupSet.HASH_LENGTH;

import java.security.InvalidKeyException;
import java.security.MessageDigest;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Hash;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.DecapsulationKey;
import org.ntrujca.scheme.EncapsulationKey;
import org.ntrujca.scheme.SortingSampler;
import org.ntrujca.scheme.Workspace;

/**
 * The KEM of the paper, sntrup4591761. It rejects explicitly, and appends nothing to private keys.
 *
 * <pre>
 * confirmation || secret = SHA-512(r)
 * ciphertext             = confirmation || Round(h·r)
 * </pre>
 */
final class PaperKem extends SntrupScheme<PaperKem.PublicKey> {
  private final DigitCodec roundedCodec;

  /** Public keys put five digits of base 6144 in 8 bytes, ciphertexts three of base 1536 in 4. */
  PaperKem(SntrupSet set) {
    super(
        set,
        SortingSampler.SIGNED,
        new GroupCodec(set.ring().q(), 6144, 5, 8, set.publicKeyLength()));
    roundedCodec = new GroupCodec(Rounding.radix(ring), 1536, 3, 4, set.roundedLength());
  }

  @Override
  PublicKey publicKey(byte[] raw, OneWayFunction function) {
    return new PublicKey(raw, function);
  }

  @Override
  DecapsulationKey privateKey(byte[] raw, Trapdoor trapdoor, PublicKey publicKey, Workspace work) {
    return new PrivateKey(raw, trapdoor, publicKey);
  }

  @Override
  byte[] appendix(PublicKey publicKey, ByteSource random, Workspace work) {
    return new byte[0];
  }

  @Override
  void checkAppendix(byte[] rawPrivate, PublicKey publicKey) {}

  /** confirmation || secret. */
  private static byte[] hash(short[] r, Workspace work) {
    byte[] hash = work.bytes(Hash.SHA512.length());
    MessageDigest sha512 = work.digest(Hash.SHA512);
    sha512.update(SmallCodec.encode(r, work));
    Hash.SHA512.finish(sha512, hash, 0);
    return hash;
  }

  final class PublicKey extends SntrupPublicKey {

    private PublicKey(byte[] raw, OneWayFunction function) {
      super(set, raw, function);
    }

    @Override
    public byte[] encapsulate(ByteSource random, Multiplier multiplier, byte[] secret) {
      try (Workspace work = new Workspace(ring, multiplier)) {
        short[] r = sampler.drawShort(set.weight(), random, work);
        byte[] hash = hash(r, work);
        System.arraycopy(hash, HASH_LENGTH, secret, 0, SECRET_LENGTH);
        return ciphertextOf(r, hash, work).clone();
      }
    }

    private byte[] ciphertextOf(short[] r, byte[] hash, Workspace work) {
      byte[] ciphertext = work.bytes(set.ciphertextLength());
      System.arraycopy(hash, 0, ciphertext, 0, HASH_LENGTH);
      roundedCodec.encode(function.apply(r, work), ciphertext, HASH_LENGTH);
      return ciphertext;
    }
  }

  private final class PrivateKey extends DecapsulationKey {
    private final Trapdoor trapdoor;
    private final PublicKey publicKey;

    PrivateKey(byte[] raw, Trapdoor trapdoor, PublicKey publicKey) {
      super(raw);
      this.trapdoor = trapdoor;
      this.publicKey = publicKey;
    }

    @Override
    public EncapsulationKey publicHalf() {
      return publicKey;
    }

    @Override
    public byte @Nullable [] decapsulate(byte[] ciphertext, Multiplier multiplier)
        throws InvalidKeyException {
      try (Workspace work = new Workspace(ring, multiplier)) {
        // Bytes that the codec calls invalid differ from any rebuilt ones, and so fail below.
        short[] c = roundedCodec.digitsOf(ciphertext, HASH_LENGTH, work);
        short[] r = trapdoor.recover(c, work);
        byte[] hash = hash(r, work);

        // Both checks run whatever has failed: an early exit would tell the weight of r.
        work.require(Masks.equal(Weights.count(r), set.weight()));
        work.require(Masks.equal(publicKey.ciphertextOf(r, hash, work), ciphertext));
        requireIntact();
        return work.verdict() != 0 ? Arrays.copyOfRange(hash, HASH_LENGTH, hash.length) : null;
      }
    }

    @Override
    protected void wipe() {
      trapdoor.wipe();
    }
  }
}
