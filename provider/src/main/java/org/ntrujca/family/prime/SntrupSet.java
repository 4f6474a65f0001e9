package org.ntrujca.family.prime;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.ntrujca.encoding.Der;
import org.ntrujca.ring.Ring;
import org.ntrujca.scheme.Family;
import org.ntrujca.scheme.KemSet;
import org.ntrujca.scheme.KeySyntax;
import org.ntrujca.scheme.Scheme;
import org.ntrujca.scheme.SetStatus;

/**
 * A parameter set of Streamlined NTRU Prime. In each, q is a prime that is 1 modulo 6, and x^p - x
 * - 1 is irreducible modulo q.
 *
 * @param oid the object identifier of its keys
 * @param weight w: how many coefficients of f and of r are not zero
 * @param roundedLength the bytes of a rounded polynomial
 */
public record SntrupSet(
    String name,
    String oid,
    Edition edition,
    Ring ring,
    int weight,
    int publicKeyLength,
    int roundedLength)
    implements KemSet {
  /** The length of every hash in keys and ciphertexts: half of SHA-512. */
  public static final int HASH_LENGTH = Round3Hash.LENGTH;

  private static final String ALGORITHM = "SNTRUP";

  /** Bouncy Castle's arc for round 3. */
  private static final String ARC = "1.3.6.1.4.1.22554.5.7.2.";

  public static final List<SntrupSet> ALL =
      List.of(
          row("sntrup653", ARC + 1, Edition.ROUND_3, 653, 4621, 288, 994, 865),
          row("sntrup761", ARC + 2, Edition.ROUND_3, 761, 4591, 286, 1158, 1007),
          row("sntrup857", ARC + 3, Edition.ROUND_3, 857, 5167, 322, 1322, 1152),
          row("sntrup953", ARC + 4, Edition.ROUND_3, 953, 6343, 396, 1505, 1317),
          row("sntrup1013", ARC + 5, Edition.ROUND_3, 1013, 7177, 448, 1623, 1423),
          row("sntrup1277", ARC + 6, Edition.ROUND_3, 1277, 7879, 492, 2067, 1815),
          row("sntrup4591761", Der.OWN_ARC + ".3", Edition.PAPER, 761, 4591, 286, 1218, 1015));

  public static final Family FAMILY =
      new Family(
          ALGORITHM,
          List.of(),
          List.copyOf(ALL),
          List.of("sntrup761", "sntrup653", "sntrup857", "sntrup953", "sntrup1013", "sntrup1277"));

  /** One serves all keys of a set, which so share its codecs. */
  private static final Map<String, Scheme> SCHEMES =
      ALL.stream()
          .collect(
              Collectors.toMap(
                  SntrupSet::name,
                  set -> set.edition == Edition.PAPER ? new PaperKem(set) : new Round3Kem(set)));

  /** Two KEMs with the same arithmetic and different bytes. */
  public enum Edition {
    /** Of "NTRU Prime: reducing attack surface at low cost". It rejects explicitly. */
    PAPER,
    /** Of the submission to the third round of NIST's process. It rejects implicitly. */
    ROUND_3
  }

  private static SntrupSet row(
      String name,
      String oid,
      Edition edition,
      int p,
      int q,
      int w,
      int publicKeyLength,
      int roundedLength) {
    return new SntrupSet(
        name, oid, edition, Ring.trinomial(p, q), w, publicKeyLength, roundedLength);
  }

  @Override
  public String algorithm() {
    return ALGORITHM;
  }

  @Override
  public KeySyntax syntax() {
    int small = smallLength();
    return edition == Edition.PAPER
        ? new PrimeSyntax(this, oid)
        : new PrimeSyntax(this, oid, small, small, publicKeyLength, small, HASH_LENGTH);
  }

  @Override
  public Scheme scheme() {
    return Objects.requireNonNull(SCHEMES.get(name));
  }

  @Override
  public SetStatus status() {
    return edition == Edition.ROUND_3 ? SetStatus.STANDARD : SetStatus.LEGACY;
  }

  @Override
  public int ciphertextLength() {
    return roundedLength + HASH_LENGTH;
  }

  /** The bytes of a small polynomial, at four coefficients each. */
  public int smallLength() {
    return SmallCodec.length(ring);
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
