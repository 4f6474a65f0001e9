package org.ntrujca.avx2;

import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.FusedSntrup;

/** The operations of {@code sntrup/sntrup.h}. */
final class Avx2Sntrup implements FusedSntrup {
  private final int p;
  private final int q;
  private final int w;

  Avx2Sntrup(int p, int q, int w) {
    this.p = p;
    this.q = q;
    this.w = w;
  }

  @Override
  public void encapsulate(
      Factor<short[]> h, byte[] keyHash, byte[] random, byte[] ciphertext, byte[] secret) {
    Prepared<?> key = Prepared.of(h);
    encapsulate(p, q, w, key.bytes, key.place(), keyHash, random, ciphertext, secret);
  }

  @Override
  public void decapsulate(
      Factor<short[]> f,
      Factor<short[]> v,
      Factor<short[]> h,
      byte[] keyHash,
      byte[] rhoHash,
      byte[] ciphertext,
      byte[] secret) {
    decapsulate(
        p,
        q,
        w,
        Prepared.of(f).bytes,
        Prepared.of(f).place(),
        Prepared.of(v).bytes,
        Prepared.of(v).place(),
        Prepared.of(h).bytes,
        Prepared.of(h).place(),
        keyHash,
        rhoHash,
        ciphertext,
        secret);
  }

  private static native void encapsulate(
      int p,
      int q,
      int w,
      byte[] h,
      int hPlace,
      byte[] keyHash,
      byte[] random,
      byte[] ciphertext,
      byte[] secret);

  private static native void decapsulate(
      int p,
      int q,
      int w,
      byte[] f,
      int fPlace,
      byte[] v,
      int vPlace,
      byte[] h,
      int hPlace,
      byte[] keyHash,
      byte[] rhoHash,
      byte[] ciphertext,
      byte[] secret);
}
