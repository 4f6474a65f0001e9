package org.ntrujca.kernel;

/**
 * The NTRU KEM of round 3 in one step. It gives just what the Java scheme does. The factors are
 * from the same kernel.
 */
public interface FusedNtruKem {
  /** Takes the random bytes from which r and then m are drawn. */
  void encapsulate(Factor<short[]> h, byte[] random, byte[] ciphertext, byte[] secret);

  /** Takes the trits f, the element v modulo 3, the element e, and the key's random string. */
  void decapsulate(
      Factor<short[]> f,
      Factor<short[]> v,
      Factor<short[]> e,
      byte[] s,
      byte[] ciphertext,
      byte[] secret);
}
