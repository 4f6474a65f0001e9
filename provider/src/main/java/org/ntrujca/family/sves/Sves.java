package org.ntrujca.family.sves;

import javax.crypto.IllegalBlockSizeException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.FusedSves;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.Workspace;

/**
 * The encryption and decryption of every profile. The ciphertext is e = R + m', where R = r·h
 * blinds the masked message m'. The message and its salt determine r, and R determines the mask.
 *
 * <p>Checks C1 to C8 are listed in {@code docs/security.md}. The caller makes C1, on the length.
 */
final class Sves {
  private Sves() {}

  /** Tries salts until one suits. A retry shows only that a discarded salt was unlucky. */
  static byte[] encrypt(SvesPublicKey key, byte[] message, ByteSource random, Multiplier multiplier)
      throws IllegalBlockSizeException {
    SvesSet set = key.set();
    int attempts = key.profile().attempts().forMessage(message, multiplier);
    Factor<SparsePolynomial> h = key.factor(multiplier);
    FusedSves fused = key.profile().fusedBy(multiplier);
    for (int attempt = 0; attempt < attempts; attempt++) {
      try (Workspace work = new Workspace(set.ring(), multiplier)) {
        MessageBlock block = MessageBlock.of(set, message, random, work);
        byte[] ciphertext =
            fused == null ? seal(key, h, block, work) : OneStep.seal(fused, key, h, block, work);
        if (ciphertext != null) {
          return ciphertext;
        }
      }
    }
    throw new IllegalBlockSizeException(
        "No salt in %s let %s carry this message; the SecureRandom may be repeating itself"
            .formatted(attempts, set.name()));
  }

  /**
   * Accepts a ciphertext only if encrypting its message with its salt gives the same bytes.
   *
   * @return the message, or null
   */
  static byte @Nullable [] decrypt(
      SvesPublicKey key, Trapdoor f, byte[] ciphertext, Multiplier multiplier) {
    FusedSves fused = key.profile().fusedBy(multiplier);
    try (Workspace work = new Workspace(key.set().ring(), multiplier)) {
      MessageBlock block =
          fused == null
              ? open(key, f, ciphertext, work)
              : OneStep.open(fused, key, f, ciphertext, work);
      if (block == null) {
        return null;
      }
      work.require(block.isWellFormed()); // C6, C7
      return work.verdict() != 0 ? block.message() : null;
    }
  }

  /** The ciphertext of a block, or null if its salt must be discarded. */
  private static byte @Nullable [] seal(
      SvesPublicKey key, Factor<SparsePolynomial> h, MessageBlock block, Workspace work) {
    Profile profile = key.profile();
    SparsePolynomial r = profile.blinding().drawForFreshSalt(BlockSeed.of(key, block, work), work);
    short[] blinding = work.times(h, r);
    short[] masked = profile.layout().hide(block.bytes(), profile.mask(), blinding, work);
    work.require(isBalanced(key.set(), masked, work));
    if (work.verdict() == 0) {
      return null;
    }
    short[] e = work.plus(blinding, profile.layout().lift(masked, work));
    return profile.packing().pack(work.conversions(), e);
  }

  /**
   * The block of a ciphertext, or null if it fails C2, which is on public data. Every other check
   * runs whatever has failed: an early exit would be a decryption oracle.
   */
  private static @Nullable MessageBlock open(
      SvesPublicKey key, Trapdoor f, byte[] ciphertext, Workspace work) {
    Profile profile = key.profile();
    short[] e = work.zero();
    if (!profile.packing().unpack(work.conversions(), ciphertext, e)) {
      return null;
    }
    short[] masked = f.recover(e, work);
    short[] blinding = work.minus(e, profile.layout().lift(masked, work));
    byte[] unmasked = profile.layout().reveal(masked, profile.mask(), blinding, work); // C4, C5
    MessageBlock block = new MessageBlock(key.set(), unmasked);
    SparsePolynomial r = profile.blinding().draw(BlockSeed.hidingLength(key, block, work), work);
    short[] expected = work.times(key.factor(work.multiplier()), r);
    work.require(isBalanced(key.set(), masked, work)); // C3
    work.require(work.conversions().equal(blinding, expected)); // C8
    return block;
  }

  private static int isBalanced(SvesSet set, short[] masked, Workspace work) {
    return ~Masks.less(work.conversions().countRarest(masked), set.dm0());
  }
}
