package org.ntrujca.scheme.dialect;

import java.util.Arrays;
import javax.crypto.IllegalBlockSizeException;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.params.DialectSet;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.sves.Layout;
import org.ntrujca.scheme.sves.Mask;
import org.ntrujca.scheme.sves.MessageBlock;
import org.ntrujca.scheme.sves.Profile;

/**
 * The layout of net.sf.ntru's sets with maxM1. The pairs start at trit 1, trit 0 of m' is zero, and
 * a salt is refused if the trits of the block and of the mask, as integers, sum to more than maxM1.
 */
final class CappedLayout implements Layout {
  /** Of the sum of a pair made from three random bits: 0, 1, -1, 1, 2, 0, -1 or 0. */
  private static final double PAIR_MEAN = 1.0 / 4;

  private static final double PAIR_VARIANCE = 15.0 / 16;
  private static final double MASK_TRIT_VARIANCE = 2.0 / 3;

  /** Four deviations above the cap, one salt in 30,000 fits. */
  private static final double MAX_DEVIATIONS = 4;

  private final Conversions conversions;
  private final Ring ternary;
  private final int maxM1;
  private final short[] maskTrits;

  CappedLayout(DialectSet set, Conversions conversions) {
    this.conversions = conversions;
    this.ternary = set.ring().modulo(3);
    this.maxM1 = set.maxM1();
    this.maskTrits = ternary.zero();
  }

  @Override
  public int hide(byte[] block, Mask mask, short[] blinding, short[] trits) {
    conversions.bitsToTrits(block, trits);
    System.arraycopy(trits, 0, trits, 1, trits.length - 1);
    trits[0] = 0;

    int usable = mask.apply(blinding, Mask.ADD, maskTrits);
    usable &= ~Masks.less(maxM1, sum(trits) + sum(maskTrits));
    for (int i = 1; i < trits.length; i++) {
      trits[i] = (short) ternary.centre(ternary.normalise(trits[i] + maskTrits[i]));
    }
    Wipe.all(maskTrits);
    return usable;
  }

  @Override
  public int reveal(short[] trits, Mask mask, short[] blinding, byte[] block) {
    int valid = Masks.isZero(trits[0]); // C5
    valid &= mask.apply(blinding, Mask.SUBTRACT, trits);
    System.arraycopy(trits, 1, trits, 0, trits.length - 1);
    valid &= conversions.tritsToBits(trits, block); // C4
    return valid;
  }

  /**
   * The message's own trits are part of the sum, so the chance that a salt fits depends on it, and
   * the number of salts tried shows as much. If the mean sum is z deviations above the cap, the
   * chance is about exp(-z²/2) / (2 + 2.6·z). The attempts double whenever exp(z²/2) does, so that
   * all fail at most about once in 2^48. The message's sum is only compared, by masks.
   *
   * @throws IllegalBlockSizeException where the library would search for minutes, or for ever
   */
  static int attemptsFor(DialectSet set, byte[] message) throws IllegalBlockSizeException {
    int sum = sumWithoutSalt(set, message);
    if (sum > largestSum(set, MAX_DEVIATIONS)) {
      throw new IllegalBlockSizeException(
          set.name()
              + " cannot carry this message: with almost any salt its trits would sum to more than"
              + " the set allows. Use a shorter message, or another set");
    }
    int attempts = Profile.USUAL_ATTEMPTS;
    for (double zSquared = 0; zSquared < MAX_DEVIATIONS * MAX_DEVIATIONS; zSquared += Math.log(4)) {
      attempts += attempts & Masks.less(largestSum(set, Math.sqrt(zSquared)), sum);
    }
    return attempts;
  }

  /** The largest sum of a message whose mean, with salt and mask, is z deviations above the cap. */
  private static int largestSum(DialectSet set, double z) {
    double saltPairs = Byte.SIZE * set.saltLength() / 3.0;
    double variance = saltPairs * PAIR_VARIANCE + set.ring().n() * MASK_TRIT_VARIANCE;
    return (int) Math.floor(set.maxM1() - saltPairs * PAIR_MEAN + z * Math.sqrt(variance));
  }

  private static int sumWithoutSalt(DialectSet set, byte[] message) {
    MessageBlock block = new MessageBlock(set);
    block.fill(message, salt -> Arrays.fill(salt, (byte) 0));
    LowBitFirst.mirrorBytes(block.bytes());
    short[] trits = set.ring().zero();
    Backend.JAVA.kernel().conversions().bitsToTrits(block.bytes(), trits);
    int sum = sum(trits);
    block.wipe();
    Wipe.all(trits);
    return sum;
  }

  private static int sum(short[] trits) {
    int sum = 0;
    for (short trit : trits) {
      sum += trit;
    }
    return sum;
  }
}
