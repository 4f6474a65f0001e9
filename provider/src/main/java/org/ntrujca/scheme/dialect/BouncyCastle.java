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
import org.ntrujca.scheme.sves.PairLayout;
import org.ntrujca.scheme.sves.SecretCodec;

/** Bouncy Castle's {@code NTRUEngine}, last shipped in 1.81. Its keys have no header. */
final class BouncyCastle extends Dialect {
  BouncyCastle(DialectSet set) {
    super(set);
  }

  @Override
  public Blinding newBlinding(Conversions conversions) {
    IndexStream stream = new IndexStream(set, Counter.BIG_ENDIAN_32, Refill.REREADING);
    return new BackwardBlinding(set, conversions, stream, FirstSign.NEGATIVE);
  }

  @Override
  public Mask newMask(Conversions conversions) {
    return new ShiftedMask(set.ring(), new HashMask(set, conversions, maskSeedPacking()));
  }

  @Override
  public Layout newLayout(Conversions conversions) {
    return new LowBitFirst(new PairLayout(conversions));
  }

  @Override
  byte[] publicHeader() {
    return new byte[0];
  }

  @Override
  byte[] privateHeader() {
    return new byte[0];
  }

  @Override
  SecretCodec secretCodec() {
    return set.weights().isProductForm()
        ? new PositionLists(
            set, set.ring().coefficientBits(), Counts.IMPLIED, Padding.AFTER_EACH_SIGN)
        : new BaseThree(set);
  }
}
