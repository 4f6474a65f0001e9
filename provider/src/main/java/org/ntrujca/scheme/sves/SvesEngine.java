package org.ntrujca.scheme.sves;

import javax.crypto.IllegalBlockSizeException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.kernel.Factor;
import org.ntrujca.params.SvesSet;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.EncryptionKey.Encryptor;

/**
 * SVES encryption and decryption under one key. It owns its buffers, wipes them after each
 * operation, and serves one thread at a time.
 *
 * <p>Checks C1 to C8 are listed in {@code docs/security.md}. The caller makes C1, on the length.
 */
final class SvesEngine implements Encryptor {
  private final SvesPublicKey key;
  private final Profile profile;
  private final SvesSet set;
  private final Ring ring;
  private final Backend backend;
  private final Conversions conversions;

  private final Packing packing;
  private final Blinding sampler;
  private final Mask mask;
  private final Layout layout;

  private final MessageBlock block;
  private final BlockSeed seed;
  private final SparsePolynomial r;

  /** R = r·h, and the ciphertext e = R + m' before or after it. */
  private final short[] blinding;

  /** m', the masked message. */
  private final short[] trits;

  private final short[] scratch;

  SvesEngine(SvesPublicKey key, Backend backend, BlockSeed seed) {
    this.key = key;
    this.profile = key.profile();
    this.set = profile.set();
    this.ring = set.ring();
    this.backend = backend;
    this.conversions = backend.kernel().conversions();
    this.packing = profile.packing();
    this.sampler = profile.newBlinding(conversions);
    this.mask = profile.newMask(conversions);
    this.layout = profile.newLayout(conversions);
    this.block = new MessageBlock(set);
    this.seed = seed;
    this.r = new SparsePolynomial(set.weights());
    this.blinding = ring.zero();
    this.trits = ring.zero();
    this.scratch = ring.zero();
  }

  @Override
  public byte[] encrypt(byte[] message, ByteSource random) throws IllegalBlockSizeException {
    int attempts = profile.attemptsFor(message);
    Factor<SparsePolynomial> h = key.factor(backend);
    try {
      for (int attempt = 0; attempt < attempts; attempt++) {
        block.fill(message, random);
        int usable = blind(h, blinding);
        usable &= layout.hide(block.bytes(), mask, blinding, trits);
        usable &= isBalanced(trits);

        // A retry shows only that a discarded salt was unlucky.
        if (usable != 0) {
          ring.add(blinding, layout.lift(trits, scratch), blinding);
          return packing.pack(conversions, blinding);
        }
      }
      throw new IllegalBlockSizeException(
          "No salt in "
              + attempts
              + " let "
              + set.name()
              + " carry this message;"
              + " the SecureRandom may be repeating itself");
    } finally {
      wipe();
    }
  }

  /**
   * Accepts a ciphertext only if encrypting its message with its salt gives the same bytes.
   *
   * @return the message, or null
   */
  byte @Nullable [] decrypt(Trapdoor trapdoor, byte[] ciphertext) {
    short[] e = blinding;
    if (!packing.unpack(conversions, ciphertext, e)) { // C2, on public data
      return null;
    }
    try {
      // Every check runs whatever has failed: an early exit would be a decryption oracle.
      trapdoor.recover(backend, e, scratch, trits);
      int valid = isBalanced(trits); // C3
      ring.subtract(e, layout.lift(trits, scratch), blinding);
      valid &= layout.reveal(trits, mask, blinding, block.bytes()); // C4, C5
      valid &= block.isWellFormed(); // C6, C7
      valid &= blind(key.factor(backend), scratch);
      valid &= conversions.equal(scratch, blinding); // C8
      return valid != 0 ? block.message() : null;
    } finally {
      wipe();
    }
  }

  /** Writes r·h for the r that the block determines. Returns a mask: false if there is none. */
  private int blind(Factor<SparsePolynomial> h, short[] product) {
    int drawn = sampler.sample(seed.of(block), r);
    h.times(r, product);
    return drawn;
  }

  private int isBalanced(short[] masked) {
    return ~Masks.less(conversions.countRarest(masked), set.dm0());
  }

  private void wipe() {
    block.wipe();
    seed.wipe();
    sampler.wipe();
    mask.wipe();
    r.wipe();
    Wipe.all(blinding);
    Wipe.all(trits);
    Wipe.all(scratch);
  }
}
