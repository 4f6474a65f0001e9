package org.ntrujca.scheme.sntrup;

import static org.ntrujca.params.SntrupSet.HASH_LENGTH;

import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;
import org.ntrujca.params.Hash;
import org.ntrujca.params.SntrupSet;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.DecapsulationKey;
import org.ntrujca.scheme.EncapsulationKey;

/**
 * The KEM of the paper, sntrup4591761. It rejects explicitly, and appends nothing to private keys.
 *
 * <pre>
 * confirmation || secret = SHA-512(r)
 * ciphertext             = confirmation || Round(h·r)
 * </pre>
 */
final class PaperKem extends Sntrup<PaperKem.PublicKey> {
  private final DigitCodec roundedCodec;

  /** Public keys put five digits of base 6144 in 8 bytes, ciphertexts three of base 1536 in 4. */
  PaperKem(SntrupSet set) {
    super(set, new GroupCodec(set.ring().q(), 6144, 5, 8, set.publicKeyLength()));
    roundedCodec =
        new GroupCodec(OneWayFunction.roundedRadix(ring), 1536, 3, 4, set.roundedLength());
  }

  @Override
  PublicKey publicKey(byte[] raw, OneWayFunction function) {
    return new PublicKey(raw, function);
  }

  @Override
  DecapsulationKey privateKey(byte[] raw, Trapdoor trapdoor, PublicKey publicKey) {
    return new PrivateKey(raw, trapdoor, publicKey);
  }

  @Override
  void append(ByteBuffer rawPrivate, PublicKey publicKey, ByteSource random) {}

  @Override
  void checkAppendix(byte[] rawPrivate, PublicKey publicKey) {}

  final class PublicKey implements EncapsulationKey {
    private final byte[] raw;
    private final OneWayFunction function;

    private PublicKey(byte[] raw, OneWayFunction function) {
      this.raw = raw;
      this.function = function;
    }

    @Override
    public SntrupSet set() {
      return set;
    }

    @Override
    public byte[] raw() {
      return raw.clone();
    }

    @Override
    public byte[] encapsulate(ByteSource random, Backend backend, byte[] secret) {
      try (Workspace work = workspaces.take()) {
        short[] r = work.small;
        work.sampler.drawShort(set.weight(), random, backend.kernel(), r);
        return hide(r, backend, work.digits, secret);
      }
    }

    /** Returns the ciphertext of r, and writes its secret. Overwrites r and the digits. */
    private byte[] hide(short[] r, Backend backend, short[] digits, byte[] secret) {
      MessageDigest sha512 = Hash.SHA512.newDigest();
      byte[] encoded = SmallCodec.encode(r);
      byte[] hash = sha512.digest(encoded);
      sha512.reset();
      System.arraycopy(hash, HASH_LENGTH, secret, 0, SECRET_LENGTH);

      byte[] ciphertext = new byte[set.ciphertextLength()];
      System.arraycopy(hash, 0, ciphertext, 0, HASH_LENGTH);
      function.apply(r, backend, digits);
      roundedCodec.encode(digits, ciphertext, HASH_LENGTH);
      Wipe.all(encoded);
      Wipe.all(hash);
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
    public byte @Nullable [] decapsulate(byte[] ciphertext, Backend backend)
        throws InvalidKeyException {
      try (Workspace work = workspaces.take()) {
        // Bytes that the codec calls invalid differ from any rebuilt ones, and so fail below.
        roundedCodec.decode(ciphertext, HASH_LENGTH, work.digits);
        short[] r = work.small;
        byte[] secret = new byte[EncapsulationKey.SECRET_LENGTH];

        // Both checks run whatever has failed: an early exit would tell the weight of r.
        int valid = trapdoor.recover(work.digits, backend, work.scratch, r);
        byte[] rebuilt = publicKey.hide(r, backend, work.digits, secret);
        valid &= Secrets.equal(rebuilt, ciphertext);

        Wipe.all(rebuilt);
        requireIntact(secret);
        if (valid == 0) {
          Wipe.all(secret);
          return null;
        }
        return secret;
      }
    }

    @Override
    protected void wipe() {
      trapdoor.wipe();
    }
  }
}
