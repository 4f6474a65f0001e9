package org.ntrujca.family.sves;

import javax.crypto.IllegalBlockSizeException;
import org.ntrujca.kernel.Multiplier;

/**
 * The parts of SVES that one parameter set chooses. Parts hold no state. Each does a fixed amount
 * of work, and tells the workspace if that was not enough or if one of its checks has failed.
 *
 * @param packing how h and a ciphertext are stored
 */
public record Profile(
    SvesSet set, Packing packing, Blinding blinding, Mask mask, Layout layout, Attempts attempts) {

  /** Enough for 2^-128 if a salt is refused with probability up to 0.82, whatever the message. */
  public static final int USUAL_ATTEMPTS = 500;

  /** How many salts to try. */
  public interface Attempts {
    /**
     * For a message within the set's limit.
     *
     * @throws IllegalBlockSizeException if the format cannot carry it all the same
     */
    int forMessage(byte[] message, Multiplier multiplier) throws IllegalBlockSizeException;
  }

  public Profile(SvesSet set, Packing packing, Blinding blinding, Mask mask, Layout layout) {
    this(set, packing, blinding, mask, layout, (message, multiplier) -> USUAL_ATTEMPTS);
  }
}
