package org.ntrujca.family.sves.iit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ntrujca.family.sves.HashMask;
import org.ntrujca.family.sves.PairLayout;
import org.ntrujca.family.sves.Profile;
import org.ntrujca.family.sves.SetTable;
import org.ntrujca.family.sves.SvesSet;
import org.ntrujca.kernel.Hash;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.Scheme;
import org.ntrujca.scheme.SetStatus;

/**
 * A set of NTRU Prime IIT Ukraine (Gorbenko, Kachko and Yesina, 2018): one of twelve rings, with an
 * index stream and a packing. The paper leaves the bytes open; {@code docs/formats.md} fixes them.
 *
 * @param t F and r have weight 2t, with free signs. As q >= 48t + 3, decryption cannot fail
 * @param ciphertextLength also the length of a public key
 */
public record IitSet(
    String name,
    Ring ring,
    int t,
    Stream stream,
    Format format,
    int ciphertextLength,
    int identifier,
    int candidates,
    int maskBytes)
    implements SvesSet {

  /**
   * t is min((q - 3) div 48, n div 3). Modulo 6529, x^463 - x - 1 has seven factors, so that ring
   * is not a field: the row is flawed as published.
   */
  private static final String TABLE =
      """
        n     q    t  fixed  radix  cands  bytes
      439  6833  142    714    700    964    149
      457  6037  125    743    718    715    153
      467  3911   81    701    697    391    156
      463  6529  135    753    734    786    155
      463  6841  142    753    738    855    155
      479  5689  118    779    747    598    158
      479  6089  126    779    753    658    158
      491  6287  130    798    775    655    162
      503  2879   59    755    723    240    164
      523  3331   69    785    766    687    169
      739  9829  204   1294   1226   1332    221
      761  4591   95   1237   1158    526    227
      """;

  private static final int IDENTIFIER = 0x000102;

  /** Of the salt, and of the public key's part in the seed of r. */
  private static final int SEED_PART_LENGTH = 32;

  public static final List<IitSet> ALL = readTable();

  /** What expands the seed of r. */
  public enum Stream {
    HASH(""),
    SALSA20("-salsa20"),
    SNOW2("-snow2");

    private final String suffix;

    Stream(String suffix) {
      this.suffix = suffix;
    }
  }

  /** How public keys and ciphertexts are packed. */
  public enum Format {
    /** The same number of bits for each coefficient. */
    FIXED(""),
    /** One integer, whose digits in base q are the coefficients. */
    RADIX("-radix");

    private final String suffix;

    Format(String suffix) {
      this.suffix = suffix;
    }
  }

  /** Whether this is its ring's default, whose name has no suffix. */
  public boolean isPlain() {
    return stream == Stream.HASH && format == Format.FIXED;
  }

  @Override
  public SetStatus status() {
    return SetStatus.EXPERIMENTAL;
  }

  @Override
  public Profile profile() {
    return new Profile(
        this,
        format == Format.FIXED ? new FixedPacking(ring) : new RadixPacking(this),
        new FreeSignBlinding(this),
        new CentredMask(new HashMask(this)),
        new PairLayout());
  }

  @Override
  public Scheme scheme() {
    return new IitScheme(this);
  }

  @Override
  public Optional<String> weakness() {
    return switch (ring.n() + "-" + ring.q()) {
      case "439-6833" -> Optional.of(TOO_SMALL);
      case "463-6529" -> Optional.of("its ring is not the field that the scheme requires");
      default -> Optional.empty();
    };
  }

  @Override
  public Weights weights() {
    return Weights.flat(2 * t);
  }

  /** The weight of G, whose signs are free. */
  public int dg() {
    return 2 * ring.n() / 3 + 1;
  }

  @Override
  public int dm0() {
    return t;
  }

  @Override
  public int saltLength() {
    return SEED_PART_LENGTH;
  }

  @Override
  public int prefixLength() {
    return SEED_PART_LENGTH;
  }

  @Override
  public int candidateBits() {
    return ring.positionBits();
  }

  @Override
  public Hash hash() {
    return Hash.SHA256;
  }

  @Override
  public String toString() {
    return name;
  }

  private static List<IitSet> readTable() {
    List<IitSet> sets = new ArrayList<>();
    for (SetTable row = new SetTable(TABLE); row.hasNext(); ) {
      Ring ring = Ring.trinomial(row.number(), row.number());
      int t = row.number();
      int fixedLength = row.number();
      int radixLength = row.number();
      int candidates = row.number();
      int maskBytes = row.number();
      for (Stream stream : Stream.values()) {
        for (Format format : Format.values()) {
          String name = "iit-" + ring.n() + "-" + ring.q() + stream.suffix + format.suffix;
          int length = format == Format.FIXED ? fixedLength : radixLength;
          sets.add(
              new IitSet(name, ring, t, stream, format, length, IDENTIFIER, candidates, maskBytes));
        }
      }
    }
    return List.copyOf(sets);
  }
}
