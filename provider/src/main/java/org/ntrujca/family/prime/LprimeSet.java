package org.ntrujca.family.prime;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.ntrujca.ring.Ring;
import org.ntrujca.scheme.Family;
import org.ntrujca.scheme.KemSet;
import org.ntrujca.scheme.KeySyntax;
import org.ntrujca.scheme.Scheme;
import org.ntrujca.scheme.SetStatus;

/**
 * A parameter set of NTRU LPRime. Its ring is that of the {@link SntrupSet} with the same p.
 *
 * @param oid the object identifier of its keys
 * @param weight w: how many coefficients of a and of b are not zero
 * @param roundedLength the bytes of a rounded polynomial
 */
public record LprimeSet(String name, String oid, Ring ring, int weight, int roundedLength, Top top)
    implements KemSet {
  /** Of the seed S, the input r and the private key's random string rho. */
  static final int SEED_LENGTH = 32;

  private static final String ALGORITHM = "NTRULPRime";

  /** Bouncy Castle's arc. */
  private static final String ARC = "1.3.6.1.4.1.22554.5.7.1.";

  public static final List<LprimeSet> ALL =
      List.of(
          row(1, 653, 4621, 252, 865, new Top(2175, 113, 2031, 290)),
          row(2, 761, 4591, 250, 1007, new Top(2156, 114, 2007, 287)),
          row(3, 857, 5167, 281, 1152, new Top(2433, 101, 2265, 324)),
          row(4, 953, 6343, 345, 1317, new Top(2997, 82, 2798, 400)),
          row(5, 1013, 7177, 392, 1423, new Top(3367, 73, 3143, 449)),
          row(6, 1277, 7879, 429, 1815, new Top(3724, 66, 3469, 496)));

  public static final Family FAMILY =
      new Family(
          ALGORITHM,
          List.of(),
          List.copyOf(ALL),
          List.of(
              "ntrulpr761",
              "ntrulpr653",
              "ntrulpr857",
              "ntrulpr953",
              "ntrulpr1013",
              "ntrulpr1277"));

  /** One serves all keys of a set, which so share its codec. */
  private static final Map<String, Scheme> SCHEMES =
      ALL.stream().collect(Collectors.toMap(LprimeSet::name, LprimeScheme::new));

  private static LprimeSet row(int number, int p, int q, int w, int roundedLength, Top top) {
    return new LprimeSet("ntrulpr" + p, ARC + number, Ring.trinomial(p, q), w, roundedLength, top);
  }

  @Override
  public String algorithm() {
    return ALGORITHM;
  }

  @Override
  public KeySyntax syntax() {
    return new PrimeSyntax(
        this, oid, SmallCodec.length(ring), publicKeyLength(), SEED_LENGTH, Round3Hash.LENGTH);
  }

  @Override
  public Scheme scheme() {
    return Objects.requireNonNull(SCHEMES.get(name));
  }

  @Override
  public SetStatus status() {
    return SetStatus.STANDARD;
  }

  /** The bytes of B, T and the confirmation. */
  @Override
  public int ciphertextLength() {
    return roundedLength + Top.LENGTH + Round3Hash.LENGTH;
  }

  /** The bytes of S and A. */
  public int publicKeyLength() {
    return SEED_LENGTH + roundedLength;
  }

  /** The bytes of a, the public key, rho and the public key's hash. */
  public int privateKeyLength() {
    return SmallCodec.length(ring) + publicKeyLength() + SEED_LENGTH + Round3Hash.LENGTH;
  }

  @Override
  public String toString() {
    return name;
  }
}
