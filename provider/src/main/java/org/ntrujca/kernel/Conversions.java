package org.ntrujca.kernel;

import org.ntrujca.ring.SparsePolynomial;

/**
 * Between bytes and polynomials, in constant time. Bits are counted from the high bit of each byte,
 * as in EESS #1; a scheme with another order rearranges its bytes first.
 */
public interface Conversions {
  /**
   * Writes the low {@code width} bits (1 to 15) of each value. The spare bits of the last of the
   * ceil(values.length·width / 8) bytes are zero.
   */
  void pack(short[] values, int width, byte[] packed);

  /** Undoes {@link #pack}, ignoring the spare bits. */
  void unpack(byte[] packed, int width, short[] values);

  /**
   * IGF-2. Reads exactly {@code candidates} numbers v of {@code width} bits (8 to 16) from the
   * start of the stream. Drops those with v >= 2^width - (2^width mod n), reduces the others modulo
   * n, and gives them in order to the parts of the polynomial, dropping any that the current part
   * already has. All terms come out positive. A part of a product form has at most 31 terms.
   *
   * @return a mask: true if the candidates were enough. If not, positions are still below n
   */
  int drawPositions(byte[] stream, int candidates, int width, int n, SparsePolynomial polynomial);

  /**
   * MGF-TP-1. Reads exactly the first {@code count} bytes of the stream. Drops those above 242,
   * takes five base-3 digits from each of the others, lowest first, and adds {@code sign} (1 or -1)
   * times digit i to trit i, modulo 3.
   *
   * @return a mask: true if the bytes were enough. If not, the trits are still trits
   */
  int addMask(byte[] stream, int count, int sign, short[] trits);

  /**
   * Turns each of the first G = (trits.length - 1) / 2 groups of three bits, read as v, into the
   * trits v div 3 and v mod 3, with -1 for 2. The last trit is 0. The block has ceil(3G / 8) bytes.
   */
  void bitsToTrits(byte[] block, short[] trits);

  /**
   * Undoes {@link #bitsToTrits}, ignoring the last trit and leaving the spare bits zero.
   *
   * @return a mask: true if no pair is (-1, -1). Such a pair is written as 7
   */
  int tritsToBits(short[] trits, byte[] block);

  /** Centres each coefficient of an element in [-q/2, q/2), then reduces it to a trit. */
  void centreModulo3(short[] element, int q, short[] trits);

  /** How often the rarest of -1, 0 and 1 occurs. */
  int countRarest(short[] trits);

  /** A mask: true if two arrays of one length are equal. */
  int equal(short[] a, short[] b);
}
