package org.ntrujca.avx2;

import org.ntrujca.kernel.Conversions;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/** The conversions of {@code src/main/c/convert}. */
final class Avx2Conversions implements Conversions {
  static final Conversions INSTANCE = new Avx2Conversions();

  private Avx2Conversions() {}

  @Override
  public void pack(short[] values, int width, byte[] packed) {
    pack(values, Lengths.of(values), width, packed, Lengths.of(packed));
  }

  private static native void pack(
      short[] values, int valuesLength, int width, byte[] packed, int packedLength);

  @Override
  public void unpack(byte[] packed, int width, short[] values) {
    unpack(packed, Lengths.of(packed), width, values, Lengths.of(values));
  }

  private static native void unpack(
      byte[] packed, int packedLength, int width, short[] values, int valuesLength);

  @Override
  public int drawPositions(
      byte[] stream, int candidates, int width, int n, SparsePolynomial polynomial) {
    Weights w = polynomial.weights();
    return draw(stream, candidates, width, n, w.first(), w.second(), w.third(), polynomial.terms());
  }

  private static int draw(
      byte[] stream,
      int candidates,
      int width,
      int n,
      int first,
      int second,
      int third,
      short[] terms) {
    return draw(
        stream,
        Lengths.of(stream),
        candidates,
        width,
        n,
        first,
        second,
        third,
        terms,
        Lengths.of(terms));
  }

  private static native int draw(
      byte[] stream,
      int streamLength,
      int candidates,
      int width,
      int n,
      int first,
      int second,
      int third,
      short[] terms,
      int termsLength);

  @Override
  public int addMask(byte[] stream, int count, int sign, short[] trits) {
    return addMask(stream, Lengths.of(stream), count, sign, trits, Lengths.of(trits));
  }

  private static native int addMask(
      byte[] stream, int streamLength, int count, int sign, short[] trits, int tritsLength);

  @Override
  public void bitsToTrits(byte[] block, short[] trits) {
    bitsToTrits(block, Lengths.of(block), trits, Lengths.of(trits));
  }

  private static native void bitsToTrits(
      byte[] block, int blockLength, short[] trits, int tritsLength);

  @Override
  public int tritsToBits(short[] trits, byte[] block) {
    return tritsToBits(trits, Lengths.of(trits), block, Lengths.of(block));
  }

  private static native int tritsToBits(
      short[] trits, int tritsLength, byte[] block, int blockLength);

  @Override
  public void centreModulo3(short[] element, int q, short[] trits) {
    centreModulo3(element, Lengths.of(element), q, trits, Lengths.of(trits));
  }

  private static native void centreModulo3(
      short[] element, int elementLength, int q, short[] trits, int tritsLength);

  @Override
  public int countRarest(short[] trits) {
    return countRarest(trits, Lengths.of(trits));
  }

  private static native int countRarest(short[] trits, int tritsLength);

  @Override
  public int equal(short[] a, short[] b) {
    return equal(a, Lengths.of(a), b, Lengths.of(b));
  }

  private static native int equal(short[] a, int aLength, short[] b, int bLength);
}
