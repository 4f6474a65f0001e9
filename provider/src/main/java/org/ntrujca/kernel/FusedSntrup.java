package org.ntrujca.kernel;

/**
 * Round 3's Streamlined NTRU Prime in one step. It gives just what the Java scheme does. The
 * factors are from the same kernel, and {@code keyHash} is H4(public key).
 */
public interface FusedSntrup {
  /** Takes the four random bytes for each coefficient from which r is drawn. */
  void encapsulate(
      Factor<short[]> h, byte[] keyHash, byte[] random, byte[] ciphertext, byte[] secret);

  /** Takes the trits f, the element v of R/3, and H3(rho). */
  void decapsulate(
      Factor<short[]> f,
      Factor<short[]> v,
      Factor<short[]> h,
      byte[] keyHash,
      byte[] rhoHash,
      byte[] ciphertext,
      byte[] secret);
}
