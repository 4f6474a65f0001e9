package org.ntrujca.family.sves.dialect;

import javax.crypto.IllegalBlockSizeException;
import org.ntrujca.family.sves.PairLayout;
import org.ntrujca.family.sves.Profile;
import org.ntrujca.family.sves.SecretCodec;
import org.ntrujca.family.sves.dialect.BackwardBlinding.FirstSign;
import org.ntrujca.family.sves.dialect.BackwardStream.Counter;
import org.ntrujca.family.sves.dialect.BackwardStream.Refill;
import org.ntrujca.family.sves.dialect.PositionLists.Counts;
import org.ntrujca.family.sves.dialect.PositionLists.Padding;
import org.ntrujca.kernel.Multiplier;

/** net.sf.ntru 1.2. */
final class SfNtru extends Dialect {
  SfNtru(DialectSet set) {
    super(set);
  }

  @Override
  Profile profile() {
    FirstSign first = set.isDense() ? FirstSign.NEGATIVE : FirstSign.POSITIVE;
    return new Profile(
        set,
        packing(),
        new BackwardBlinding(set, Counter.BIG_ENDIAN_32, Refill.KEEPING_THE_REST, first),
        hashMask(Integer.BYTES),
        new LowBitFirst(set.maxM1() > 0 ? new CappedLayout(set) : new PairLayout()),
        this::attemptsFor);
  }

  @Override
  SecretCodec secretCodec() {
    return set.weights().isProductForm()
        ? new PositionLists(
            set, set.ring().coefficientBits(), Counts.STORED, Padding.AFTER_EACH_SIGN)
        : new BaseThree(set);
  }

  @Override
  boolean hasFactorNine() {
    return true;
  }

  @Override
  boolean storesPairs() {
    return true;
  }

  private int attemptsFor(byte[] message, Multiplier multiplier) throws IllegalBlockSizeException {
    requireRoomForLastBit(message);
    return set.maxM1() > 0
        ? new CappedLayout(set).attemptsFor(message, multiplier)
        : Profile.USUAL_ATTEMPTS;
  }

  /**
   * For N = 1499 the longest message needs one bit more than the block has. The library drops it,
   * and if it was 1, writes a ciphertext that nobody can decrypt.
   */
  private void requireRoomForLastBit(byte[] message) throws IllegalBlockSizeException {
    int bits = Byte.SIZE * (set.saltLength() + 1 + message.length);
    if (bits > 3 * (set.ring().n() / 2) && message[message.length - 1] < 0) {
      throw new IllegalBlockSizeException(
          set.name()
              + " has no room for the top bit of a message's byte "
              + message.length
              + ". It carries any message that is one byte shorter");
    }
  }
}
