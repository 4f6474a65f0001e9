package org.ntrujca.family.sves;

import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.FusedSves;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Precomputed.Loan;
import org.ntrujca.scheme.Workspace;

/** The {@code seal} and {@code open} of {@link Sves}, where a kernel does each in one call. */
final class OneStep {
  private OneStep() {}

  static byte @Nullable [] seal(
      FusedSves fused,
      SvesPublicKey key,
      Factor<SparsePolynomial> h,
      MessageBlock block,
      Workspace work) {
    byte[] ciphertext = work.bytes(key.set().ciphertextLength());
    int suits = fused.encrypt(h, key.prefix(), block.bytes(), block.length(), ciphertext);
    return suits != 0 ? ciphertext.clone() : null;
  }

  static @Nullable MessageBlock open(
      FusedSves fused, SvesPublicKey key, Trapdoor f, byte[] ciphertext, Workspace work) {
    Ring ring = work.ring();
    if (!BitPacking.endsInZeros(ciphertext, ring.n() * ring.coefficientBits())) {
      return null;
    }
    Factor<SparsePolynomial> h = key.factor(work.multiplier());
    byte[] block = MessageBlock.zeros(work);
    try (Loan<short[]> bigF = f.lendBigF(work.multiplier())) {
      work.require(fused.decrypt(bigF.factor(), h, key.prefix(), ciphertext, block));
    }
    return new MessageBlock(key.set(), block);
  }
}
