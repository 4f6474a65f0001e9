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
