package org.ntrujca.avx2;

import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.FusedNtruKem;

/** The operations of {@code ntrukem/ntru_kem.h}. */
final class Avx2NtruKem implements FusedNtruKem {
  private final int n;
  private final int q;
  private final int w;

  Avx2NtruKem(int n, int q, int w) {
    this.n = n;
    this.q = q;
    this.w = w;
  }

  @Override
  public void encapsulate(Factor<short[]> h, byte[] random, byte[] ciphertext, byte[] secret) {
    Prepared<?> key = Prepared.of(h);
    encapsulate(n, q, w, key.bytes, key.place(), random, ciphertext, secret);
  }

  @Override
  public void decapsulate(
      Factor<short[]> f,
      Factor<short[]> v,
      Factor<short[]> e,
      byte[] s,
      byte[] ciphertext,
      byte[] secret) {
    decapsulate(
        n,
        q,
        w,
        Prepared.of(f).bytes,
        Prepared.of(f).place(),
        Prepared.of(v).bytes,
        Prepared.of(v).place(),
        Prepared.of(e).bytes,
        Prepared.of(e).place(),
        s,
        ciphertext,
        secret);
  }

  private static native void encapsulate(
      int n, int q, int w, byte[] h, int hPlace, byte[] random, byte[] ciphertext, byte[] secret);

  private static native void decapsulate(
      int n,
      int q,
      int w,
      byte[] f,
      int fPlace,
      byte[] v,
      int vPlace,
      byte[] e,
      int ePlace,
      byte[] s,
      byte[] ciphertext,
      byte[] secret);
}
