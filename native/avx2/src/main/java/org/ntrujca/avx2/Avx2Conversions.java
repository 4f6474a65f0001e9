package org.ntrujca.avx2;

import org.ntrujca.kernel.Conversions;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/** The conversions of {@code src/main/c/convert}. */
final class Avx2Conversions implements Conversions {
  static final Conversions INSTANCE = new Avx2Conversions();

  private Avx2Conversions() {}

  @Override
  public native void pack(short[] values, int width, byte[] packed);

  @Override
  public native void unpack(byte[] packed, int width, short[] values);

  @Override
  public int drawPositions(
      byte[] stream, int candidates, int width, int n, SparsePolynomial polynomial) {
    Weights w = polynomial.weights();
    return draw(stream, candidates, width, n, w.first(), w.second(), w.third(), polynomial.terms());
  }

  private static native int draw(
      byte[] stream,
      int candidates,
      int width,
      int n,
      int first,
      int second,
      int third,
      short[] terms);

  @Override
  public native int addMask(byte[] stream, int count, int sign, short[] trits);

  @Override
  public native void bitsToTrits(byte[] block, short[] trits);

  @Override
  public native int tritsToBits(short[] trits, byte[] block);

  @Override
  public native void centreModulo3(short[] element, int q, short[] trits);

  @Override
  public native int countRarest(short[] trits);

  @Override
  public native int equal(short[] a, short[] b);
}
