package org.ntrujca.family.sves.dialect;

import javax.crypto.IllegalBlockSizeException;
import org.ntrujca.family.sves.Layout;
import org.ntrujca.family.sves.Mask;
import org.ntrujca.family.sves.MessageBlock;
import org.ntrujca.family.sves.PairLayout;
import org.ntrujca.family.sves.Profile;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Ring;
import org.ntrujca.scheme.Workspace;

/**
 * The layout of net.sf.ntru's sets with maxM1. The pairs start at trit 1, trit 0 of m' is zero, and
 * a salt is refused if the trits of the block and of the mask, as integers, sum to more than maxM1.
 */
record CappedLayout(DialectSet set) implements Layout {
  /** Of the sum of a pair made from three random bits: 0, 1, -1, 1, 2, 0, -1 or 0. */
  private static final double PAIR_MEAN = 1.0 / 4;

  private static final double PAIR_VARIANCE = 15.0 / 16;
  private static final double MASK_TRIT_VARIANCE = 2.0 / 3;

  /** Four deviations above the cap, one salt in 30,000 fits. */
  private static final double MAX_DEVIATIONS = 4;

  @Override
  public short[] hide(byte[] block, Mask mask, short[] blinding, Workspace work) {
    short[] pairs = PairLayout.toTrits(block, work);
    short[] maskTrits = mask.apply(work.zero(), Mask.ADD, blinding, work);
    work.require(~Masks.less(set.maxM1(), sum(pairs) + sum(maskTrits)));

    Ring ternary = set.ring().modulo(3);
    short[] masked = work.zero();
    for (int i = 1; i < masked.length; i++) {
      masked[i] = (short) ternary.centre(ternary.normalise(pairs[i - 1] + maskTrits[i]));
    }
    return masked;
  }

  @Override
  public byte[] reveal(short[] masked, Mask mask, short[] blinding, Workspace work) {
    work.require(Masks.isZero(masked[0])); // C5
    short[] trits = mask.apply(masked, Mask.SUBTRACT, blinding, work);
    short[] pairs = work.zero();
    System.arraycopy(trits, 1, pairs, 0, trits.length - 1);
    return PairLayout.toBlock(pairs, work);
  }

  /**
   * The message's own trits are part of the sum, so the chance that a salt fits depends on it, and
   * the number of salts tried shows as much. If the mean sum is z deviations above the cap, the
   * chance is about exp(-z²/2) / (2 + 2.6·z). The attempts double whenever exp(z²/2) does, so that
   * all fail at most about once in 2^48. The message's sum is only compared, by masks.
   *
   * @throws IllegalBlockSizeException where the library would search for minutes, or for ever
   */
  int attemptsFor(byte[] message, Multiplier multiplier) throws IllegalBlockSizeException {
    int sum = sumWithoutSalt(message, multiplier);
    if (sum > largestSum(MAX_DEVIATIONS)) {
      throw new IllegalBlockSizeException(
          set.name()
              + " cannot carry this message: with almost any salt its trits would sum to more than"
              + " the set allows. Use a shorter message, or another set");
    }
    int attempts = Profile.USUAL_ATTEMPTS;
    for (double zSquared = 0; zSquared < MAX_DEVIATIONS * MAX_DEVIATIONS; zSquared += Math.log(4)) {
      attempts += attempts & Masks.less(largestSum(Math.sqrt(zSquared)), sum);
    }
    return attempts;
  }

  /** The largest sum of a message whose mean, with salt and mask, is z deviations above the cap. */
  private int largestSum(double z) {
    double saltPairs = Byte.SIZE * set.saltLength() / 3.0;
    double variance = saltPairs * PAIR_VARIANCE + set.ring().n() * MASK_TRIT_VARIANCE;
    return (int) Math.floor(set.maxM1() - saltPairs * PAIR_MEAN + z * Math.sqrt(variance));
  }

  private int sumWithoutSalt(byte[] message, Multiplier multiplier) {
    try (Workspace work = new Workspace(set.ring(), multiplier)) {
      MessageBlock block = MessageBlock.of(set, message, saltOfZeros -> {}, work);
      return sum(PairLayout.toTrits(LowBitFirst.mirrorBytes(block.bytes(), work), work));
    }
  }

  private static int sum(short[] trits) {
    int sum = 0;
    for (short trit : trits) {
      sum += trit;
    }
    return sum;
  }
}
