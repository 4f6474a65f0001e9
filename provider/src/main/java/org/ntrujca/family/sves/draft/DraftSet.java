package org.ntrujca.family.sves.draft;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ntrujca.family.sves.Profile;
import org.ntrujca.family.sves.SetTable;
import org.ntrujca.family.sves.SvesSet;
import org.ntrujca.kernel.Hash;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.KeySyntax;
import org.ntrujca.scheme.Scheme;
import org.ntrujca.scheme.SetStatus;

/**
 * A set of the binary scheme in drafts 8 and 9 of IEEE P1363.1. F has the weights of r. All twelve
 * predate the hybrid attack and are of historical interest only.
 *
 * @param draftName the name in the drafts, and inside keys
 * @param claimedSecurityBits the level k that was claimed in 2006
 * @param dg the number of ones in g
 * @param prefixLength the length of hTrunc in bytes
 * @param hashCalls how many blocks of the index stream are computed, needed or not
 * @param freshHashCalls the same in encryption, which can take another salt if they run out
 */
public record DraftSet(
    String draftName,
    int claimedSecurityBits,
    Ring ring,
    Weights weights,
    int dg,
    int saltLength,
    int prefixLength,
    int candidateBits,
    Hash hash,
    int identifier,
    int hashCalls,
    int freshHashCalls)
    implements SvesSet {

  /** Sets these names apart from those of EESS #1, which has an unrelated ees587ep1. */
  public static final String PREFIX = "draft-";

  /**
   * The number of calls is the designers', raised in the last five rows until it runs out less than
   * once in 2^k. The calls for a fresh salt run out less than once in 2^32. Neither changes a byte.
   */
  private static final String TABLE =
      """
      name         k    N     q  form       d   dg  bLen  hTrunc   c  hash    id      calls  fresh
      ees251ep6   80  251   197  binary    48  125    10       0   8  SHA1    000106      6      4
      ees347ep2  112  347   269  binary    66  173    14       0  14  SHA1    000202     15     10
      ees397ep1  128  397   307  binary    74  198    16       0  16  SHA1    000301     17     11
      ees491ep1  160  491   367  binary    91  245    20       0   9  SHA256  000401     14      9
      ees587ep1  192  587   439  binary   108  293    24       0  11  SHA256  000501     20     12
      ees787ep1  256  787   587  binary   140  393    32       0  12  SHA256  000601     21     13
      ees251ep7   80  251   293  product    8  125    10       0   8  SHA1    000107      3      2
      ees347ep3  112  347   541  product   11  173    14       0  14  SHA1    000203      7      5
      ees397ep2  128  397   659  product   12  198    16       0  16  SHA1    000302      7      5
      ees491ep2  160  491   967  product   15  245    20       0   9  SHA256  000402      7      4
      ees587ep2  192  587  1229  product   17  293    24       0  11  SHA256  000502     11      6
      ees787ep2  256  787  2027  product   22  393    32       0  12  SHA256  000602     11      6
      """;

  public static final List<DraftSet> ALL = readTable();

  @Override
  public String name() {
    return PREFIX + draftName;
  }

  @Override
  public SetStatus status() {
    return SetStatus.LEGACY;
  }

  @Override
  public List<String> aliases() {
    return List.of(draftName);
  }

  @Override
  public Profile profile() {
    return new Profile(
        this, new BytePacking(this), new BinaryBlinding(this), new BitMask(this), new BitLayout());
  }

  @Override
  public Scheme scheme() {
    return new DraftScheme(this);
  }

  @Override
  public KeySyntax syntax() {
    return new DraftSyntax();
  }

  @Override
  public Optional<String> weakness() {
    return ring.n() <= 347 ? Optional.of(TOO_SMALL) : Optional.empty();
  }

  @Override
  public int ciphertextLength() {
    return ring.n() * coefficientBytes();
  }

  /** The whole bytes of N bits, less the salt and a length byte. */
  @Override
  public int maxMessageLength() {
    return ring.n() / Byte.SIZE - saltLength - 1;
  }

  /** The drafts list a least weight, but neither the paper nor the designers' program tests it. */
  @Override
  public int dm0() {
    return 0;
  }

  /** Those of the fixed blocks. More are drawn if they run out. */
  @Override
  public int candidates() {
    return candidatesIn(hashCalls);
  }

  int candidatesIn(int calls) {
    return calls * hash.length() / candidateBytes();
  }

  /** One bit for each coefficient. None is rejected, so these never run out. */
  @Override
  public int maskBytes() {
    return bytesFor(ring.n());
  }

  public int candidateBytes() {
    return bytesFor(candidateBits);
  }

  public int coefficientBytes() {
    return bytesFor(ring.coefficientBits());
  }

  public int positionBytes() {
    return ring.n() <= 256 ? 1 : 2;
  }

  /** The length of the list of F's positions, which g's follow in a raw private key. */
  public int encodedFLength() {
    return weights.total() * positionBytes();
  }

  public int encodedGLength() {
    return dg * positionBytes();
  }

  private static int bytesFor(int bits) {
    return (bits + Byte.SIZE - 1) / Byte.SIZE;
  }

  private static List<DraftSet> readTable() {
    List<DraftSet> sets = new ArrayList<>();
    for (SetTable row = new SetTable(TABLE); row.hasNext(); ) {
      sets.add(
          new DraftSet(
              row.text(),
              row.number(),
              Ring.cyclic(row.number(), row.number()),
              weightsOf(row.text(), row.number()),
              row.number(),
              row.number(),
              row.number(),
              row.number(),
              row.hash(),
              row.hex(),
              row.number(),
              row.number()));
    }
    return List.copyOf(sets);
  }

  private static Weights weightsOf(String form, int d) {
    return form.equals("product") ? new Weights(d, d, d) : Weights.flat(d);
  }
}
