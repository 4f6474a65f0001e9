package org.ntrujca.fuzz;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import org.bouncycastle.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ntrujca.jca.Keys;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.scheme.DecapsulationKey;
import org.ntrujca.scheme.DecryptionKey;
import org.ntrujca.scheme.EncapsulationKey;
import org.ntrujca.scheme.EncryptionKey;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.scheme.PrivateHalf;
import org.ntrujca.scheme.PublicHalf;

/** The schemes on one kernel, below the services, which would expand a seed first. */
record OurKernel(MultiplierChoice choice) implements Implementation {
  @Override
  public byte[] generate(ParameterSet set, SecureRandom random) throws GeneralSecurityException {
    return set.scheme().generate(random::nextBytes, choice.forSet(set)).raw();
  }

  @Override
  public byte[] encrypt(PublicKey key, SecureRandom random) throws GeneralSecurityException {
    PublicHalf half = Keys.publicHalf(key);
    Multiplier multiplier = choice.forSet(half.set());
    if (half instanceof EncapsulationKey kem) {
      byte[] secret = new byte[EncapsulationKey.SECRET_LENGTH];
      return Arrays.concatenate(kem.encapsulate(random::nextBytes, multiplier, secret), secret);
    }
    return ((EncryptionKey) half).encrypt(Samples.MESSAGE, random::nextBytes, multiplier);
  }

  @Override
  public byte @Nullable [] decrypt(PrivateKey key, byte[] ciphertext)
      throws GeneralSecurityException {
    PrivateHalf half = Keys.privateHalf(key, choice);
    Multiplier multiplier = choice.forSet(half.set());
    return half instanceof DecapsulationKey kem
        ? kem.decapsulate(ciphertext, multiplier)
        : ((DecryptionKey) half).decrypt(ciphertext, multiplier);
  }

  /** Why it refuses a raw private key, or null if it does not. */
  @Nullable String objection(ParameterSet set, byte[] raw, byte @Nullable [] rawPublic) {
    try {
      set.scheme().importPrivate(raw, rawPublic, choice.forSet(set));
      return null;
    } catch (InvalidKeySpecException e) {
      return e.getMessage();
    }
  }
}
