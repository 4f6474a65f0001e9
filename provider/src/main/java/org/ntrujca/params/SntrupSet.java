package org.ntrujca.params;

import java.util.List;
import org.ntrujca.ring.Ring;

/**
 * A parameter set of Streamlined NTRU Prime. In each, q is a prime that is 1 modulo 6, and x^p - x
 * - 1 is irreducible modulo q.
 *
 * @param weight w: how many coefficients of f and of r are not zero
 * @param roundedLength the bytes of a rounded polynomial
 */
public record SntrupSet(
    String name, Edition edition, Ring ring, int weight, int publicKeyLength, int roundedLength)
    implements ParameterSet {
  /** The length of every hash in keys and ciphertexts: half of SHA-512. */
  public static final int HASH_LENGTH = 32;

  public static final List<SntrupSet> ALL =
      List.of(
          row("sntrup653", Edition.ROUND_3, 653, 4621, 288, 994, 865),
          row("sntrup761", Edition.ROUND_3, 761, 4591, 286, 1158, 1007),
          row("sntrup857", Edition.ROUND_3, 857, 5167, 322, 1322, 1152),
          row("sntrup953", Edition.ROUND_3, 953, 6343, 396, 1505, 1317),
          row("sntrup1013", Edition.ROUND_3, 1013, 7177, 448, 1623, 1423),
          row("sntrup1277", Edition.ROUND_3, 1277, 7879, 492, 2067, 1815),
          row("sntrup4591761", Edition.PAPER, 761, 4591, 286, 1218, 1015));

  /** Two KEMs with the same arithmetic and different bytes. */
  public enum Edition {
    /** Of "NTRU Prime: reducing attack surface at low cost". It rejects explicitly. */
    PAPER,
    /** Of the submission to the third round of NIST's process. It rejects implicitly. */
    ROUND_3
  }

  private static SntrupSet row(
      String name, Edition edition, int p, int q, int w, int publicKeyLength, int roundedLength) {
    return new SntrupSet(name, edition, Ring.trinomial(p, q), w, publicKeyLength, roundedLength);
  }

  @Override
  public Algorithm algorithm() {
    return Algorithm.SNTRUP;
  }

  @Override
  public Standing standing() {
    return edition == Edition.ROUND_3 ? Standing.STANDARD : Standing.LEGACY;
  }

  @Override
  public int ciphertextLength() {
    return roundedLength + HASH_LENGTH;
  }

  @Override
  public int maxMessageLength() {
    return 0;
  }

  /** The bytes of a small polynomial, at four coefficients each. */
  public int smallLength() {
    return (ring.n() + 3) / 4;
  }

  /** The bytes of f, v and the public key; in round 3 also of rho and the public key's hash. */
  public int privateKeyLength() {
    int common = 2 * smallLength() + publicKeyLength;
    return edition == Edition.ROUND_3 ? common + smallLength() + HASH_LENGTH : common;
  }

  @Override
  public String toString() {
    return name;
  }
}
