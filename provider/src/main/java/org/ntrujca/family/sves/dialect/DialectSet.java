package org.ntrujca.family.sves.dialect;

import java.util.ArrayList;
import java.util.List;
import org.ntrujca.family.sves.Profile;
import org.ntrujca.family.sves.SetTable;
import org.ntrujca.family.sves.SvesSet;
import org.ntrujca.kernel.Hash;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.Scheme;
import org.ntrujca.scheme.SetStatus;

/**
 * A set as another library runs it. Many bear a name of the standard, and none is compatible with
 * it.
 *
 * @param flags the kind of private key, in the bits that two of the libraries store: 1 for sparse,
 *     2 for fast, 4 for product form
 * @param weightOfG how many coefficients of g are not zero; an odd one out is 1
 * @param indexCalls how many blocks the index generator starts with. It reads them from the end, so
 *     this number decides its output
 * @param maxM1 the cap on the sum of the message's and the mask's trits, or 0 for none
 * @param candidates fewer than 2^-128 asks for, if the library itself fails beyond them
 * @param maskBytes likewise
 */
public record DialectSet(
    Library library,
    String name,
    Ring ring,
    Weights weights,
    int flags,
    int weightOfG,
    int dm0,
    int saltLength,
    int candidateBits,
    int indexCalls,
    Hash hash,
    int identifier,
    int maxMessageLength,
    int maxM1,
    int candidates,
    int maskBytes)
    implements SvesSet {

  /** Whose dialect a set speaks. */
  public enum Library {
    LIBNTRU("libntru-"),
    BOUNCY_CASTLE("bc-"),
    SF_NTRU("sf-");

    private final String prefix;

    Library(String prefix) {
      this.prefix = prefix;
    }
  }

  private static final int SPARSE = 1;
  private static final int FAST = 2;

  private static final String LIBNTRU_TABLE =
      """
      name          N        d flags   g dm0 bLen  c calls hash   id     max maxM1 cands bytes
      ees401ep1   401      113     3 266 113   14 11    32 SHA1   000204  60     0   608   140
      ees449ep1   449      134     3 298 134   16  9    31 SHA1   000303  67     0   829   151
      ees677ep1   677      157     3 450 157   24 11    27 SHA256 000503 101     0   659   207
      ees1087ep2 1087      120     3 724 120   32 13    25 SHA256 000603 170     0   440   303
      ees541ep1   541       49     3 360  49   14 12    15 SHA1   000205  86     0   220   174
      ees613ep1   613       55     3 408  55   16 11    16 SHA1   000304  97     0   251   191
      ees887ep1   887       81     3 590  81   24 10    13 SHA256 000504 141     0   351   256
      ees1171ep1 1171      106     3 780 106   32 12    20 SHA256 000604 186     0   435   323
      ees659ep1   659       38     3 438  38   14 11    11 SHA1   000206 108     0   154   202
      ees761ep1   761       42     3 506  42   16 12    13 SHA1   000305 125     0   179   227
      ees1087ep1 1087       63     3 724  63   24 13    13 SHA256 000505 178     0   240   303
      ees1499ep1 1499       79     3 998  79   32 13    17 SHA256 000605 247     0   288   398
      ees401ep2   401    8,8,6     7 266 101   14 11    10 SHA1   000210  60     0    89   120
      ees439ep1   439    9,8,5     7 292 112   16  9    15 SHA1   000310  65     0   131   120
      ees593ep1   593  10,10,8     7 394 158   24 11    12 SHA256 000510  86     0   145   160
      ees743ep1   743 11,11,15     7 494 204   32 13    12 SHA256 000610 106     0   114   222
      ees443ep1   443    9,8,5     7 296 115   16  9     8 SHA256 000311  65     0   128   150
      ees587ep1   587  10,10,8     7 392 157   24 11    13 SHA256 000511  84     0   149   185
      """;

  private static final String BOUNCY_CASTLE_TABLE =
      """
      name                N        d flags   g dm0 bLen  c calls hash   id     max maxM1 cands bytes
      EES1087EP2       1087      120     1 723 120   32 13    25 SHA512 000603 169     0   440   303
      EES1171EP1       1171      106     1 779 106   32 13    20 SHA512 000604 185     0   435   323
      EES1499EP1       1499       79     1 997  79   32 13    17 SHA512 000605 247     0   288   398
      APR2011_439       439      146     1 291 130   16  9    32 SHA256 000765  64     0  1015   149
      APR2011_439_FAST  439    9,8,5     7 291 130   16  9    32 SHA256 000765  64     0   131   149
      APR2011_743       743      248     0 493 220   32 10    27 SHA512 000769 105     0  1536   222
      APR2011_743_FAST  743 11,11,15     6 493 220   32 10    27 SHA512 000769 105     0   241   222
      """;

  private static final String SF_NTRU_TABLE =
      """
      name                N        d flags   g dm0 bLen  c calls hash   id     max maxM1 cands bytes
      EES1087EP2       1087      120     1 723 120   32 13    25 SHA512 000603 170     0   440   303
      EES1087EP2_FAST  1087   8,8,11     7 723 120   32 13    25 SHA512 000603 170     0   117   303
      EES1171EP1       1171      106     1 779 106   32 13    20 SHA512 000604 186     0   435   323
      EES1171EP1_FAST  1171   8,7,11     7 779 106   32 13    20 SHA512 000604 186     0   141   323
      EES1499EP1       1499       79     1 997  79   32 13    17 SHA512 000605 248     0   288   398
      EES1499EP1_FAST  1499   7,6,11     7 997  79   32 13    17 SHA512 000605 248     0   113   398
      APR2011_439       439      146     1 291 130   16 12    32 SHA256 000765  65   126   885   149
      APR2011_439_FAST  439    9,8,5     7 291 130   16 12    32 SHA256 000765  65   126    94   149
      APR2011_743       743      248     0 493 220   32 12    27 SHA512 000769 106    60  1415   222
      APR2011_743_FAST  743 11,11,15     6 493 220   32 12    27 SHA512 000769 106    60   157   222
      """;

  public static final List<DialectSet> ALL = readTables();

  /** Whether f = 1 + 3F. Otherwise the key is <i>plain</i>: f = F. */
  public boolean hasFastKeys() {
    return (flags & FAST) != 0;
  }

  /** Whether the library holds r as a list of coefficients, rather than of positions. */
  public boolean isDense() {
    return (flags & SPARSE) == 0 && !weights.isProductForm();
  }

  /** A plain F is flat, and has one -1 fewer than r so that it can have an inverse. */
  public Weights weightsOfF() {
    return hasFastKeys() ? weights : Weights.flat(weights.total() - 1);
  }

  @Override
  public SetStatus status() {
    return SetStatus.LEGACY;
  }

  @Override
  public Profile profile() {
    return Dialect.of(this).profile();
  }

  @Override
  public Scheme scheme() {
    return new DialectScheme(this);
  }

  @Override
  public int prefixLength() {
    return saltLength;
  }

  @Override
  public String toString() {
    return name;
  }

  private static List<DialectSet> readTables() {
    List<DialectSet> sets = new ArrayList<>();
    read(Library.LIBNTRU, LIBNTRU_TABLE, sets);
    read(Library.BOUNCY_CASTLE, BOUNCY_CASTLE_TABLE, sets);
    read(Library.SF_NTRU, SF_NTRU_TABLE, sets);
    return List.copyOf(sets);
  }

  private static void read(Library library, String table, List<DialectSet> sets) {
    for (SetTable row = new SetTable(table); row.hasNext(); ) {
      sets.add(
          new DialectSet(
              library,
              library.prefix + row.text(),
              Ring.cyclic(row.number(), 2048),
              row.weights(),
              row.number(),
              row.number(),
              row.number(),
              row.number(),
              row.number(),
              row.number(),
              row.hash(),
              row.hex(),
              row.number(),
              row.number(),
              row.number(),
              row.number()));
    }
  }
}
