package org.ntrujca.avx2;

import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.FusedSves;
import org.ntrujca.ring.SparsePolynomial;

/** The operations of {@code sves/sves.h}. */
final class Avx2Sves implements FusedSves {
  /** The fields of an {@code sves_set}. */
  private final int[] numbers;

  Avx2Sves(Parameters set, boolean mayUseShaExtensions) {
    numbers =
        new int[] {
          set.ring().n(),
          set.weights().first(),
          set.weights().second(),
          set.weights().third(),
          set.dm0(),
          set.saltLength(),
          set.prefixLength(),
          set.identifier(),
          set.candidates(),
          set.candidateBits(),
          set.maskBytes(),
          set.hash().length(),
          mayUseShaExtensions ? 1 : 0
        };
  }

  @Override
  public int encrypt(
      Factor<SparsePolynomial> h, byte[] prefix, byte[] block, int length, byte[] ciphertext) {
    Prepared<?> key = Prepared.of(h);
    return encrypt(numbers, key.bytes, key.place(), prefix, block, length, ciphertext);
  }

  @Override
  public int decrypt(
      Factor<short[]> bigF,
      Factor<SparsePolynomial> h,
      byte[] prefix,
      byte[] ciphertext,
      byte[] block) {
    Prepared<?> key = Prepared.of(h);
    Prepared<?> secret = Prepared.of(bigF);
    return decrypt(
        numbers, secret.bytes, secret.place(), key.bytes, key.place(), prefix, ciphertext, block);
  }

  private static native int encrypt(
      int[] set, byte[] h, int hPlace, byte[] prefix, byte[] block, int length, byte[] ciphertext);

  private static native int decrypt(
      int[] set,
      byte[] bigF,
      int bigFPlace,
      byte[] h,
      int hPlace,
      byte[] prefix,
      byte[] ciphertext,
      byte[] block);
}
