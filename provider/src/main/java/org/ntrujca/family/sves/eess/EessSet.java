package org.ntrujca.family.sves.eess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ntrujca.family.sves.NamedSyntax;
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
 * A set that follows EESS #1 as the reference library runs it. F has the weights of r.
 *
 * @param dg g has dg + 1 coefficients 1 and dg coefficients -1
 * @param arc the last arc of the set's ASN.1 identifier, or 0 if the standard lacks the set
 */
public record EessSet(
    String name,
    Ring ring,
    Weights weights,
    int dg,
    int dm0,
    int saltLength,
    int prefixLength,
    int candidateBits,
    Hash hash,
    int identifier,
    int arc,
    int candidates,
    int maskBytes)
    implements SvesSet {

  /**
   * The last row is Dai, Whyte and Zhang's flat NTRU743. Its identifier is ours: that of ees743ep1
   * with a first byte that the standard never uses.
   */
  private static final String TABLE =
      """
      name             N         d   dg  dm0  bLen  pkLen   c  hash    id      arc  cands  bytes
      ees401ep1      401       113  133  113    14     14  11  SHA1    000204   34    608    140
      ees449ep1      449       134  149  134    16     16   9  SHA1    000303   35    829    151
      ees677ep1      677       157  225  157    24     24  11  SHA256  000503   36    659    207
      ees1087ep2    1087       120  362  120    32     32  13  SHA256  000603   37    440    303
      ees541ep1      541        49  180   49    14     14  12  SHA1    000205   38    220    174
      ees613ep1      613        55  204   55    16     16  11  SHA1    000304   39    251    191
      ees887ep1      887        81  295   81    24     24  10  SHA256  000504   40    351    256
      ees1171ep1    1171       106  390  106    32     32  12  SHA256  000604   41    435    323
      ees659ep1      659        38  219   38    14     14  11  SHA1    000206   42    154    202
      ees761ep1      761        42  253   42    16     16  12  SHA1    000305   43    179    227
      ees1087ep1    1087        63  362   63    24     24  13  SHA256  000505   44    240    303
      ees1499ep1    1499        79  499   79    32     32  13  SHA256  000605   45    288    398
      ees401ep2      401     8,8,6  133  101    14     14  11  SHA1    000210   46     89    140
      ees439ep1      439     9,8,5  146  112    16     16   9  SHA1    000310   47    131    149
      ees593ep1      593   10,10,8  197  158    24     24  11  SHA256  000510   48    145    186
      ees743ep1      743  11,11,15  247  204    32     32  13  SHA256  000610   49    114    222
      ees443ep1      443     9,8,5  148  115    32     16   9  SHA256  000311   50    128    150
      ees587ep1      587   10,10,8  196  157    32     24  11  SHA256  000511   51    149    185
      ntru743-flat   743       247  247  204    32     32  13  SHA256  ff0610    0   1257    222
      """;

  public static final List<EessSet> ALL = readTable();

  static final byte PUBLIC_TAG = 0x01;
  static final byte IDENTIFIER_LENGTH = 3;

  /** A blob starts with a tag, the identifier's length and the identifier. */
  private static final int HEADER_LENGTH = 5;

  @Override
  public SetStatus status() {
    if (!isInStandard()) {
      return SetStatus.EXPERIMENTAL;
    }
    return hash == Hash.SHA1 ? SetStatus.LEGACY : SetStatus.STANDARD;
  }

  @Override
  public Profile profile() {
    return Profile.standard(this);
  }

  @Override
  public Scheme scheme() {
    return new EessScheme(this);
  }

  @Override
  public KeySyntax syntax() {
    return isInStandard() ? new EessSyntax() : new NamedSyntax();
  }

  public boolean isInStandard() {
    return arc != 0;
  }

  public int publicBlobLength() {
    return HEADER_LENGTH + ciphertextLength();
  }

  /** The reference's public key: the header, then the packed h. */
  public byte[] publicBlob(byte[] packed) {
    byte[] header = {
      PUBLIC_TAG,
      IDENTIFIER_LENGTH,
      (byte) (identifier >> 16),
      (byte) (identifier >> 8),
      (byte) identifier
    };
    byte[] blob = Arrays.copyOf(header, HEADER_LENGTH + packed.length);
    System.arraycopy(packed, 0, blob, HEADER_LENGTH, packed.length);
    return blob;
  }

  /** The packed h of a public or private blob. */
  public byte[] packedKeyOf(byte[] blob) {
    return Arrays.copyOfRange(blob, HEADER_LENGTH, publicBlobLength());
  }

  private static List<EessSet> readTable() {
    List<EessSet> sets = new ArrayList<>();
    for (SetTable row = new SetTable(TABLE); row.hasNext(); ) {
      sets.add(
          new EessSet(
              row.text(),
              Ring.cyclic(row.number(), 2048),
              row.weights(),
              row.number(),
              row.number(),
              row.number(),
              row.number(),
              row.number(),
              row.hash(),
              row.hex(),
              row.number(),
              row.number(),
              row.number()));
    }
    return List.copyOf(sets);
  }
}
