package org.ntrujca.family.sves.dialect;

import org.ntrujca.family.sves.Profile;
import org.ntrujca.family.sves.SecretCodec;
import org.ntrujca.family.sves.dialect.BackwardBlinding.FirstSign;
import org.ntrujca.family.sves.dialect.BackwardStream.Counter;
import org.ntrujca.family.sves.dialect.BackwardStream.Refill;
import org.ntrujca.family.sves.dialect.PositionLists.Counts;
import org.ntrujca.family.sves.dialect.PositionLists.Padding;

/** libntru 0.5. Its two counters have 16 bits, and opposite byte orders. */
final class Libntru extends Dialect {
  Libntru(DialectSet set) {
    super(set);
  }

  @Override
  Profile profile() {
    return new Profile(
        set,
        packing(),
        new BackwardBlinding(
            set, Counter.LITTLE_ENDIAN_16, Refill.KEEPING_THE_REST, FirstSign.NEGATIVE),
        hashMask(Short.BYTES),
        new LowBitFirst(new LibntruLayout()));
  }

  @Override
  SecretCodec secretCodec() {
    return new PositionLists(
        set, set.ring().positionBits(), Counts.STORED, Padding.AFTER_EACH_PART);
  }
}
