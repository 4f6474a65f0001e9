package org.ntrujca.scheme.sntrup;

import static org.ntrujca.params.SntrupSet.HASH_LENGTH;

import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.security.MessageDigest;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.ntrujca.params.Hash;
import org.ntrujca.params.SntrupSet;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.DecapsulationKey;
import org.ntrujca.scheme.EncapsulationKey;

/**
 * The KEM of round 3. It rejects implicitly: a bad ciphertext gives a secret that only the holder
 * of the key's random string rho can compute.
 *
 * <pre>
 * ciphertext = Round(h·r) || H2(H3(r) || H4(public key))
 * secret     = H1(H3(r) || ciphertext), or H0(H3(rho) || ciphertext) on rejection
 * </pre>
 */
final class Round3Kem extends Sntrup<Round3Kem.PublicKey> {
  // The first byte of each hash's input.
  private static final int REJECTED = 0;
  private static final int ACCEPTED = 1;
  private static final int CONFIRMATION = 2;
  private static final int INPUT = 3;
  private static final int PUBLIC_KEY = 4;

  private final DigitCodec roundedCodec;

  Round3Kem(SntrupSet set) {
    super(set, new MixedRadixCodec(set.ring().n(), set.ring().q()));
    roundedCodec = new MixedRadixCodec(ring.n(), OneWayFunction.roundedRadix(ring));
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
  void append(ByteBuffer rawPrivate, PublicKey publicKey, ByteSource random) {
    byte[] rho = new byte[set.smallLength()];
    random.nextBytes(rho);
    rawPrivate.put(rho).put(publicKey.hash);
    Wipe.all(rho);
  }

  @Override
  void checkAppendix(byte[] rawPrivate, PublicKey publicKey) throws InvalidKeySpecException {
    int end = rawPrivate.length;
    if (!Arrays.equals(rawPrivate, end - HASH_LENGTH, end, publicKey.hash, 0, HASH_LENGTH)) {
      throw new InvalidKeySpecException("The private key holds a wrong hash of its public key");
    }
  }

  /** The first half of the SHA-512 hash of one byte and the parts. Leaves the digest wiped. */
  private static byte[] hash(MessageDigest sha512, int prefix, byte[]... parts) {
    sha512.update((byte) prefix);
    for (byte[] part : parts) {
      sha512.update(part);
    }
    byte[] whole = sha512.digest();
    sha512.reset();
    byte[] half = Arrays.copyOf(whole, HASH_LENGTH);
    Wipe.all(whole);
    return half;
  }

  private static byte[] hashInput(MessageDigest sha512, short[] r) {
    byte[] encoded = SmallCodec.encode(r);
    byte[] hash = hash(sha512, INPUT, encoded);
    Wipe.all(encoded);
    return hash;
  }

  final class PublicKey implements EncapsulationKey {
    private final byte[] raw;
    private final OneWayFunction function;
    private final byte[] hash;

    private PublicKey(byte[] raw, OneWayFunction function) {
      this.raw = raw;
      this.function = function;
      this.hash = hash(Hash.SHA512.newDigest(), PUBLIC_KEY, raw);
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
        MessageDigest sha512 = Hash.SHA512.newDigest();
        short[] r = work.small;
        work.sampler.drawShort(set.weight(), random, backend.kernel(), r);
        byte[] inputHash = hashInput(sha512, r);
        byte[] ciphertext = hide(r, inputHash, sha512, backend, work.digits);
        byte[] sessionHash = hash(sha512, ACCEPTED, inputHash, ciphertext);
        System.arraycopy(sessionHash, 0, secret, 0, SECRET_LENGTH);
        Wipe.all(inputHash);
        Wipe.all(sessionHash);
        return ciphertext;
      }
    }

    /** Returns the ciphertext of r. Overwrites r and the digits. */
    private byte[] hide(
        short[] r, byte[] inputHash, MessageDigest sha512, Backend backend, short[] digits) {
      byte[] ciphertext = new byte[set.ciphertextLength()];
      function.apply(r, backend, digits);
      roundedCodec.encode(digits, ciphertext, 0);
      byte[] confirmation = hash(sha512, CONFIRMATION, inputHash, hash);
      System.arraycopy(confirmation, 0, ciphertext, set.roundedLength(), HASH_LENGTH);
      Wipe.all(confirmation);
      return ciphertext;
    }
  }

  private final class PrivateKey extends DecapsulationKey {
    private final Trapdoor trapdoor;
    private final PublicKey publicKey;
    private final byte[] rhoHash;

    PrivateKey(byte[] raw, Trapdoor trapdoor, PublicKey publicKey) {
      super(raw);
      this.trapdoor = trapdoor;
      this.publicKey = publicKey;
      int end = raw.length - HASH_LENGTH;
      byte[] rho = Arrays.copyOfRange(raw, end - set.smallLength(), end);
      this.rhoHash = hash(Hash.SHA512.newDigest(), INPUT, rho);
      Wipe.all(rho);
    }

    @Override
    public EncapsulationKey publicHalf() {
      return publicKey;
    }

    @Override
    public byte[] decapsulate(byte[] ciphertext, Backend backend) throws InvalidKeyException {
      try (Workspace work = workspaces.take()) {
        MessageDigest sha512 = Hash.SHA512.newDigest();
        short[] r = recoverShort(ciphertext, backend, work);
        byte[] inputHash = hashInput(sha512, r);
        byte[] rebuilt = publicKey.hide(r, inputHash, sha512, backend, work.digits);

        int valid = Secrets.equal(rebuilt, ciphertext);
        Secrets.keepOrReplace(valid, inputHash, rhoHash);
        byte[] secret =
            hash(sha512, Masks.select(valid, ACCEPTED, REJECTED), inputHash, ciphertext);

        Wipe.all(inputHash);
        Wipe.all(rebuilt);
        requireIntact(secret);
        return secret;
      }
    }

    @Override
    protected void wipe() {
      trapdoor.wipe();
      Wipe.all(rhoHash);
    }

    /** The r of a ciphertext, or 1 + x + ... + x^(w-1) in place of an r that is not short. */
    private short[] recoverShort(byte[] ciphertext, Backend backend, Workspace work) {
      roundedCodec.decode(ciphertext, 0, work.digits);
      short[] r = work.small;
      int isShort = trapdoor.recover(work.digits, backend, work.scratch, r);
      int w = set.weight();
      for (int i = 0; i < w; i++) {
        r[i] = (short) Masks.select(isShort, r[i], 1);
      }
      for (int i = w; i < r.length; i++) {
        r[i] = (short) (r[i] & isShort);
      }
      return r;
    }
  }
}
