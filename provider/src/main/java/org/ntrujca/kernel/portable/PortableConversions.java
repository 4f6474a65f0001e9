package org.ntrujca.kernel.portable;

import org.ntrujca.kernel.Conversions;
import org.ntrujca.kernel.Scratch;
import org.ntrujca.kernel.portable.codec.BitFields;
import org.ntrujca.kernel.portable.codec.Coefficients;
import org.ntrujca.kernel.portable.codec.TritPairs;
import org.ntrujca.kernel.portable.sample.DistinctPositions;
import org.ntrujca.kernel.portable.sample.TritMask;
import org.ntrujca.ring.SparsePolynomial;

/** The conversions in pure Java. Each idea has a class of its own, loaded when first needed. */
final class PortableConversions implements Conversions {
  static final Conversions INSTANCE = new PortableConversions();

  private PortableConversions() {}

  @Override
  public void pack(short[] values, int width, byte[] packed) {
    BitFields.pack(values, width, packed);
  }

  @Override
  public void unpack(byte[] packed, int width, short[] values) {
    BitFields.unpack(packed, width, values, values.length);
  }

  @Override
  public int drawPositions(
      byte[] stream, int candidates, int width, int n, SparsePolynomial polynomial) {
    try (Scratch scratch = Scratch.borrow()) {
      return DistinctPositions.draw(stream, candidates, width, n, polynomial, scratch);
    }
  }

  @Override
  public int addMask(byte[] stream, int count, int sign, short[] trits) {
    try (Scratch scratch = Scratch.borrow()) {
      return TritMask.add(stream, count, sign, trits, scratch);
    }
  }

  @Override
  public void bitsToTrits(byte[] block, short[] trits) {
    TritPairs.fromBits(block, trits);
  }

  @Override
  public int tritsToBits(short[] trits, byte[] block) {
    return TritPairs.toBits(trits, block);
  }

  @Override
  public void centreModulo3(short[] element, int q, short[] trits) {
    Coefficients.centreModulo3(element, q, trits);
  }

  @Override
  public int countRarest(short[] trits) {
    return Coefficients.countRarest(trits);
  }

  @Override
  public int equal(short[] a, short[] b) {
    return Coefficients.equal(a, b);
  }
}
