package org.ntrujca.scheme.sves;

import java.util.Optional;
import javax.crypto.IllegalBlockSizeException;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.params.SvesSet;

/** The parts of SVES that one parameter set chooses. Each engine gets parts of its own. */
public interface Profile {
  /** Enough for 2^-128 if a salt is refused with probability up to 0.82, whatever the message. */
  int USUAL_ATTEMPTS = 500;

  SvesSet set();

  /** How a ciphertext is stored. */
  Packing packing();

  Blinding newBlinding(Conversions conversions);

  Mask newMask(Conversions conversions);

  Layout newLayout(Conversions conversions);

  /**
   * How many salts to try for a message within the set's limit.
   *
   * @throws IllegalBlockSizeException if the format cannot carry this message
   */
  default int attemptsFor(byte[] message) throws IllegalBlockSizeException {
    return USUAL_ATTEMPTS;
  }

  /** Why nothing should be encrypted to the public key h, as a clause, if there is a reason. */
  default Optional<String> weaknessOf(short[] h) {
    return set().weakness();
  }

  /** Whether a raw private key includes h. */
  default boolean privateKeyHoldsH() {
    return true;
  }
}
