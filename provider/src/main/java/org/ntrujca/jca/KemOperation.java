package org.ntrujca.jca;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.SecureRandom;
import javax.crypto.BadPaddingException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.DecapsulationKey;
import org.ntrujca.scheme.EncapsulationKey;
import org.ntrujca.scheme.ParameterSet;

/**
 * The two ends of a KEM, for the facade and the {@code KEM} service alike. Thread-safe. Nothing
 * here names {@code javax.crypto.KEM}, which the JDK may lack.
 */
public final class KemOperation {
  private KemOperation() {}

  public record Sender(EncapsulationKey key, Multiplier multiplier, ByteSource random) {
    public static Sender of(
        @Nullable Key key, Scope scope, MultiplierChoice choice, @Nullable SecureRandom random)
        throws InvalidKeyException {
      EncapsulationKey half = (EncapsulationKey) Keys.publicHalf(key, scope);
      return new Sender(half, choice.forSet(half.set()), new Randomness(random));
    }

    /** Makes a fresh secret, writes it to {@code secret}, and returns its ciphertext. */
    public byte[] encapsulate(byte[] secret) {
      return key.encapsulateFromSeed(random, multiplier, secret);
    }
  }

  public record Receiver(DecapsulationKey key, Multiplier multiplier) {
    public static Receiver of(@Nullable Key key, Scope scope, MultiplierChoice choice)
        throws InvalidKeyException {
      DecapsulationKey half = (DecapsulationKey) Keys.privateHalf(key, scope, choice);
      return new Receiver(half, choice.forSet(half.set()));
    }

    public byte[] decapsulate(byte[] ciphertext) throws InvalidKeyException, BadPaddingException {
      ParameterSet set = key.set();
      if (ciphertext.length != set.ciphertextLength()) {
        throw new BadPaddingException(
            "A ciphertext of "
                + set.name()
                + " has "
                + set.ciphertextLength()
                + " bytes, not "
                + ciphertext.length);
      }
      // The copy keeps another thread from changing it between its decoding and its check.
      byte[] secret = key.decapsulate(ciphertext.clone(), multiplier);
      if (secret == null) {
        throw new BadPaddingException("Decapsulation failed");
      }
      return secret;
    }
  }
}
