package org.ntrujca.params;

import static org.ntrujca.params.Hash.SHA1;
import static org.ntrujca.params.Hash.SHA256;

import java.util.Arrays;
import java.util.List;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.Weights;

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

  /** Name, N, d, dg, dm0, bLen, pkLen, c, hash, identifier, arc, candidates, mask bytes. */
  public static final List<EessSet> ALL =
      List.of(
          row("ees401ep1", 401, flat(113), 133, 113, 14, 14, 11, SHA1, 0x000204, 34, 608, 140),
          row("ees449ep1", 449, flat(134), 149, 134, 16, 16, 9, SHA1, 0x000303, 35, 829, 151),
          row("ees677ep1", 677, flat(157), 225, 157, 24, 24, 11, SHA256, 0x000503, 36, 659, 207),
          row("ees1087ep2", 1087, flat(120), 362, 120, 32, 32, 13, SHA256, 0x000603, 37, 440, 303),
          row("ees541ep1", 541, flat(49), 180, 49, 14, 14, 12, SHA1, 0x000205, 38, 220, 174),
          row("ees613ep1", 613, flat(55), 204, 55, 16, 16, 11, SHA1, 0x000304, 39, 251, 191),
          row("ees887ep1", 887, flat(81), 295, 81, 24, 24, 10, SHA256, 0x000504, 40, 351, 256),
          row("ees1171ep1", 1171, flat(106), 390, 106, 32, 32, 12, SHA256, 0x000604, 41, 435, 323),
          row("ees659ep1", 659, flat(38), 219, 38, 14, 14, 11, SHA1, 0x000206, 42, 154, 202),
          row("ees761ep1", 761, flat(42), 253, 42, 16, 16, 12, SHA1, 0x000305, 43, 179, 227),
          row("ees1087ep1", 1087, flat(63), 362, 63, 24, 24, 13, SHA256, 0x000505, 44, 240, 303),
          row("ees1499ep1", 1499, flat(79), 499, 79, 32, 32, 13, SHA256, 0x000605, 45, 288, 398),
          row(
              "ees401ep2",
              401,
              product(8, 8, 6),
              133,
              101,
              14,
              14,
              11,
              SHA1,
              0x000210,
              46,
              89,
              140),
          row(
              "ees439ep1",
              439,
              product(9, 8, 5),
              146,
              112,
              16,
              16,
              9,
              SHA1,
              0x000310,
              47,
              131,
              149),
          row(
              "ees593ep1",
              593,
              product(10, 10, 8),
              197,
              158,
              24,
              24,
              11,
              SHA256,
              0x000510,
              48,
              145,
              186),
          row(
              "ees743ep1",
              743,
              product(11, 11, 15),
              247,
              204,
              32,
              32,
              13,
              SHA256,
              0x000610,
              49,
              114,
              222),
          row(
              "ees443ep1",
              443,
              product(9, 8, 5),
              148,
              115,
              32,
              16,
              9,
              SHA256,
              0x000311,
              50,
              128,
              150),
          row(
              "ees587ep1",
              587,
              product(10, 10, 8),
              196,
              157,
              32,
              24,
              11,
              SHA256,
              0x000511,
              51,
              149,
              185),
          // Dai, Whyte and Zhang's flat NTRU743. The identifier is ours: that of ees743ep1 with a
          // first byte that the standard never uses.
          row(
              "ntru743-flat",
              743,
              flat(247),
              247,
              204,
              32,
              32,
              13,
              SHA256,
              0xff0610,
              0,
              1257,
              222));

  public static final byte PUBLIC_TAG = 0x01;

  /** A blob starts with a tag, the identifier's length and the identifier. */
  private static final int HEADER_LENGTH = 5;

  @Override
  public Standing standing() {
    if (!isInStandard()) {
      return Standing.EXPERIMENTAL;
    }
    return hash == SHA1 ? Standing.LEGACY : Standing.STANDARD;
  }

  public boolean isInStandard() {
    return arc != 0;
  }

  @Override
  public int ciphertextLength() {
    return (ring.n() * ring.coefficientBits() + 7) / 8;
  }

  /** Two trits carry three bits; the salt and a length byte come first. */
  @Override
  public int maxMessageLength() {
    return 3 * (ring.n() - 1) / 16 - saltLength - 1;
  }

  public int publicBlobLength() {
    return HEADER_LENGTH + ciphertextLength();
  }

  /** The reference's public key: the header, then the packed h. */
  public byte[] publicBlob(byte[] packed) {
    byte[] header = {
      PUBLIC_TAG, 3, (byte) (identifier >> 16), (byte) (identifier >> 8), (byte) identifier
    };
    byte[] blob = Arrays.copyOf(header, HEADER_LENGTH + packed.length);
    System.arraycopy(packed, 0, blob, HEADER_LENGTH, packed.length);
    return blob;
  }

  /** The packed h of a public or private blob. */
  public byte[] packedKeyOf(byte[] blob) {
    return Arrays.copyOfRange(blob, HEADER_LENGTH, publicBlobLength());
  }

  /** d coefficients of each sign. */
  static Weights flat(int d) {
    return Weights.flat(2 * d);
  }

  static Weights product(int d1, int d2, int d3) {
    return new Weights(2 * d1, 2 * d2, 2 * d3);
  }

  private static EessSet row(
      String name,
      int n,
      Weights weights,
      int dg,
      int dm0,
      int bLen,
      int pkLen,
      int c,
      Hash hash,
      int identifier,
      int arc,
      int candidates,
      int maskBytes) {
    Ring ring = Ring.cyclic(n, 2048);
    return new EessSet(
        name, ring, weights, dg, dm0, bLen, pkLen, c, hash, identifier, arc, candidates, maskBytes);
  }
}
