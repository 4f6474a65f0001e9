package org.ntrujca.scheme.dialect;

import java.util.Optional;
import javax.crypto.IllegalBlockSizeException;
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

/** net.sf.ntru 1.2. */
final class SfNtru extends Dialect {
  SfNtru(DialectSet set) {
    super(set);
  }

  @Override
  public Blinding newBlinding(Conversions conversions) {
    IndexStream stream = new IndexStream(set, Counter.BIG_ENDIAN_32, Refill.KEEPING_THE_REST);
    FirstSign first = set.isDense() ? FirstSign.NEGATIVE : FirstSign.POSITIVE;
    return new BackwardBlinding(set, conversions, stream, first);
  }

  @Override
  public Mask newMask(Conversions conversions) {
    return new HashMask(set, conversions, maskSeedPacking());
  }

  @Override
  public Layout newLayout(Conversions conversions) {
    return new LowBitFirst(
        set.maxM1() > 0 ? new CappedLayout(set, conversions) : new PairLayout(conversions));
  }

  @Override
  public int attemptsFor(byte[] message) throws IllegalBlockSizeException {
    requireRoomForLastBit(message);
    return set.maxM1() > 0 ? CappedLayout.attemptsFor(set, message) : USUAL_ATTEMPTS;
  }

  @Override
  public Optional<String> weaknessOf(short[] h) {
    return factorOf(h) == 9
        ? Optional.of(
            "net.sf.ntru made it with a factor 9 where 3 belongs, under which some honest messages"
                + " cannot be decrypted")
        : Optional.empty();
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
