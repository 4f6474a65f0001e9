package org.ntrujca.family.ntrukem;

import java.util.List;
import org.ntrujca.kernel.portable.codec.LowFirst;
import org.ntrujca.ring.Ring;
import org.ntrujca.scheme.Family;
import org.ntrujca.scheme.KemSet;
import org.ntrujca.scheme.KeySyntax;
import org.ntrujca.scheme.Scheme;
import org.ntrujca.scheme.SetStatus;

/**
 * A parameter set of the NTRU KEM. In each, n is a prime that is 2 modulo 3, and Φ is irreducible
 * modulo 2 and modulo 3.
 *
 * @param oid the object identifier of its keys
 * @param weight in HPS, how many coefficients of g and of m are not zero; in HRSS, {@link #ANY}
 */
public record NtruKemSet(String name, String oid, Ring ring, int weight) implements KemSet {
  public static final int ANY = 0;

  /** Of s, the private key's random string. */
  static final int REJECTION_KEY_LENGTH = 32;

  private static final String ALGORITHM = "NTRUKEM";

  /** Bouncy Castle's arc. */
  private static final String ARC = "1.3.6.1.4.1.22554.5.5.";

  public static final List<NtruKemSet> ALL =
      List.of(
          new NtruKemSet("ntruhps2048509", ARC + 1, Ring.cyclic(509, 2048), 254),
          new NtruKemSet("ntruhps2048677", ARC + 2, Ring.cyclic(677, 2048), 254),
          new NtruKemSet("ntruhps4096821", ARC + 3, Ring.cyclic(821, 4096), 510),
          new NtruKemSet("ntruhps40961229", ARC + 5, Ring.cyclic(1229, 4096), 510),
          new NtruKemSet("ntruhrss701", ARC + 4, Ring.cyclic(701, 8192), ANY),
          new NtruKemSet("ntruhrss1373", ARC + 6, Ring.cyclic(1373, 16384), ANY));

  public static final Family FAMILY =
      new Family(
          ALGORITHM,
          List.of(),
          List.copyOf(ALL),
          List.of(
              "ntruhps2048677",
              "ntruhps2048509",
              "ntruhps4096821",
              "ntruhps40961229",
              "ntruhrss701",
              "ntruhrss1373"));

  @Override
  public String algorithm() {
    return ALGORITHM;
  }

  @Override
  public KeySyntax syntax() {
    return new NtruKemSyntax(this);
  }

  @Override
  public Scheme scheme() {
    return new NtruKemScheme(this);
  }

  @Override
  public SetStatus status() {
    return SetStatus.STANDARD;
  }

  /** That of a public key too: each is an element, without its last coefficient. */
  @Override
  public int ciphertextLength() {
    return ((ring.n() - 1) * ring.coefficientBits() + 7) / 8;
  }

  /** The bytes of f, v, e and s. */
  public int privateKeyLength() {
    return 2 * ternaryLength() + ciphertextLength() + REJECTION_KEY_LENGTH;
  }

  int ternaryLength() {
    return LowFirst.lengthOfTrits(ring.n() - 1);
  }

  Variant variant() {
    return weight == ANY ? new Hrss() : new Hps(weight);
  }

  @Override
  public String toString() {
    return name;
  }
}
