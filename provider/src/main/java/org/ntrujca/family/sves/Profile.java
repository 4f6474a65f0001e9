package org.ntrujca.family.sves;

import java.util.Optional;
import javax.crypto.IllegalBlockSizeException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.FusedSves;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.ring.Ring;

/**
 * The parts of SVES that one parameter set chooses. Parts hold no state. Each does a fixed amount
 * of work, and tells the workspace if that was not enough or if one of its checks has failed.
 *
 * @param packing how h and a ciphertext are stored
 * @param standard the set's numbers, if every part is the standard's and f is 1 + 3F
 */
public record Profile(
    SvesSet set,
    Packing packing,
    Blinding blinding,
    Mask mask,
    Layout layout,
    Attempts attempts,
    Optional<FusedSves.Parameters> standard) {

  /** Enough for 2^-128 if a salt is refused with probability up to 0.82, whatever the message. */
  public static final int USUAL_ATTEMPTS = 500;

  private static final Attempts USUAL = (message, multiplier) -> USUAL_ATTEMPTS;

  /** How many salts to try. */
  public interface Attempts {
    /**
     * For a message within the set's limit.
     *
     * @throws IllegalBlockSizeException if the format cannot carry it all the same
     */
    int forMessage(byte[] message, Multiplier multiplier) throws IllegalBlockSizeException;
  }

  public Profile(
      SvesSet set,
      Packing packing,
      Blinding blinding,
      Mask mask,
      Layout layout,
      Attempts attempts) {
    this(set, packing, blinding, mask, layout, attempts, Optional.empty());
  }

  public Profile(SvesSet set, Packing packing, Blinding blinding, Mask mask, Layout layout) {
    this(set, packing, blinding, mask, layout, USUAL);
  }

  /** That of EESS #1. */
  public static Profile standard(SvesSet set) {
    Ring ring = set.ring();
    return new Profile(
        set,
        new BitPacking(ring.n(), ring.coefficientBits()),
        new HashBlinding(set),
        new HashMask(set),
        new PairLayout(),
        USUAL,
        Optional.of(
            new FusedSves.Parameters(
                ring,
                set.weights(),
                set.dm0(),
                set.saltLength(),
                set.prefixLength(),
                set.identifier(),
                set.candidates(),
                set.candidateBits(),
                set.maskBytes(),
                set.hash())));
  }

  /** The kernel's own operations for this profile, or null. */
  @Nullable FusedSves fusedBy(Multiplier multiplier) {
    return standard.flatMap(multiplier.kernel()::fusedSves).orElse(null);
  }
}
