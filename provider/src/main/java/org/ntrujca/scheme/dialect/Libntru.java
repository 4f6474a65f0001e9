package org.ntrujca.scheme.dialect;

import org.ntrujca.kernel.Conversions;
import org.ntrujca.params.DialectSet;
import org.ntrujca.scheme.dialect.BackwardBlinding.FirstSign;
import org.ntrujca.scheme.dialect.IndexStream.Counter;
import org.ntrujca.scheme.dialect.IndexStream.Refill;
import org.ntrujca.scheme.dialect.PositionLists.Counts;
import org.ntrujca.scheme.dialect.PositionLists.Padding;
import org.ntrujca.scheme.sves.Blinding;
import org.ntrujca.scheme.sves.HashMask;
import org.ntrujca.scheme.sves.Layout;
import org.ntrujca.scheme.sves.Mask;
import org.ntrujca.scheme.sves.SecretCodec;

/** libntru 0.5. Its two counters have 16 bits, and opposite byte orders. */
final class Libntru extends Dialect {
  Libntru(DialectSet set) {
    super(set);
  }

  @Override
  public Blinding newBlinding(Conversions conversions) {
    IndexStream stream = new IndexStream(set, Counter.LITTLE_ENDIAN_16, Refill.KEEPING_THE_REST);
    return new BackwardBlinding(set, conversions, stream, FirstSign.NEGATIVE);
  }

  @Override
  public Mask newMask(Conversions conversions) {
    return new HashMask(set, conversions, maskSeedPacking(), Short.BYTES);
  }

  @Override
  public Layout newLayout(Conversions conversions) {
    return new LowBitFirst(new LibntruLayout(conversions));
  }

  @Override
  public boolean privateKeyHoldsH() {
    return false;
  }

  @Override
  byte[] publicHeader() {
    return ringHeader();
  }

  @Override
  byte[] privateHeader() {
    return ringAndFlagsHeader();
  }

  @Override
  SecretCodec secretCodec() {
    return new PositionLists(
        set, set.ring().positionBits(), Counts.STORED, Padding.AFTER_EACH_PART);
  }
}
