package org.ntrujca.jca;

import static org.ntrujca.scheme.EncapsulationKey.SECRET_LENGTH;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Objects;
import javax.crypto.BadPaddingException;
import javax.crypto.DecapsulateException;
import javax.crypto.KEM;
import javax.crypto.KEMSpi;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.jca.KemOperation.Receiver;
import org.ntrujca.jca.KemOperation.Sender;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.ParameterSet;

/** The {@code KEM} service. This is the only class that needs a JDK with {@link KEM}. */
final class NtruKem implements KEMSpi {
  private final Scope scope;
  private final MultiplierChoice choice;

  NtruKem(Scope scope, MultiplierChoice choice) {
    this.scope = scope;
    this.choice = choice;
  }

  @Override
  public EncapsulatorSpi engineNewEncapsulator(
      @Nullable PublicKey key, @Nullable AlgorithmParameterSpec spec, @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    Sender sender = Sender.of(key, scope, choice, random);
    requireNoneOrOwnSet(spec, sender.key().set());
    return new Encapsulator(sender);
  }

  @Override
  public DecapsulatorSpi engineNewDecapsulator(
      @Nullable PrivateKey key, @Nullable AlgorithmParameterSpec spec)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    Receiver receiver = Receiver.of(key, scope, choice);
    requireNoneOrOwnSet(spec, receiver.key().set());
    return new Decapsulator(receiver);
  }

  private static void requireNoneOrOwnSet(@Nullable AlgorithmParameterSpec spec, ParameterSet set)
      throws InvalidAlgorithmParameterException {
    if (spec != null && !ParameterSets.isNameOf(spec, set)) {
      throw new InvalidAlgorithmParameterException(
          "This KEM takes no parameters but the name of its key's set, " + set.name());
    }
  }

  /** {@link KEM} passes these arguments on unchecked. */
  private static void checkRequest(int from, int to, String algorithm) {
    Objects.checkFromToIndex(from, to, SECRET_LENGTH);
    Objects.requireNonNull(algorithm, "algorithm");
    if (from == to) {
      throw new UnsupportedOperationException("A secret key cannot be empty");
    }
  }

  /** Wipes the secret. */
  private static SecretKey slice(byte[] secret, int from, int to, String algorithm) {
    SecretKey key = new SecretKeySpec(secret, from, to - from, algorithm);
    Wipe.all(secret);
    return key;
  }

  private record Encapsulator(Sender sender) implements EncapsulatorSpi {
    @Override
    public KEM.Encapsulated engineEncapsulate(int from, int to, String algorithm) {
      checkRequest(from, to, algorithm);
      byte[] secret = new byte[SECRET_LENGTH];
      byte[] ciphertext = sender.encapsulate(secret);
      return new KEM.Encapsulated(slice(secret, from, to, algorithm), ciphertext, null);
    }

    @Override
    public int engineSecretSize() {
      return SECRET_LENGTH;
    }

    @Override
    public int engineEncapsulationSize() {
      return sender.key().set().ciphertextLength();
    }
  }

  private record Decapsulator(Receiver receiver) implements DecapsulatorSpi {
    @Override
    public SecretKey engineDecapsulate(byte[] ciphertext, int from, int to, String algorithm)
        throws DecapsulateException {
      checkRequest(from, to, algorithm);
      try {
        return slice(receiver.decapsulate(ciphertext), from, to, algorithm);
      } catch (BadPaddingException | InvalidKeyException e) {
        throw new DecapsulateException(e.getMessage());
      }
    }

    @Override
    public int engineSecretSize() {
      return SECRET_LENGTH;
    }

    @Override
    public int engineEncapsulationSize() {
      return receiver.key().set().ciphertextLength();
    }
  }
}
