package org.ntrujca.family.sves.dialect;

import org.ntrujca.family.sves.PairLayout;
import org.ntrujca.family.sves.Profile;
import org.ntrujca.family.sves.SecretCodec;
import org.ntrujca.family.sves.dialect.BackwardBlinding.FirstSign;
import org.ntrujca.family.sves.dialect.BackwardStream.Counter;
import org.ntrujca.family.sves.dialect.BackwardStream.Refill;
import org.ntrujca.family.sves.dialect.PositionLists.Counts;
import org.ntrujca.family.sves.dialect.PositionLists.Padding;

/** Bouncy Castle's {@code NTRUEngine}, last shipped in 1.81. Its keys have no header. */
final class BouncyCastle extends Dialect {
  BouncyCastle(DialectSet set) {
    super(set);
  }

  @Override
  Profile profile() {
    return new Profile(
        set,
        packing(),
        new BackwardBlinding(set, Counter.BIG_ENDIAN_32, Refill.REREADING, FirstSign.NEGATIVE),
        new ShiftedMask(hashMask(Integer.BYTES)),
        new LowBitFirst(new PairLayout()));
  }

  @Override
  boolean privateKeyHoldsH() {
    return true;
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
