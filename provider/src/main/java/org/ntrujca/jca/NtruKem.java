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
import org.jspecify.annotations.Nullable;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.jca.KemOperation.Receiver;
import org.ntrujca.jca.KemOperation.Sender;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.ParameterSet;

/** The {@code KEM} service. Only this class and its subclass need a JDK with {@link KEM}. */
public class NtruKem implements KEMSpi {
  private final Scope scope;
  private final MultiplierChoice choice;

  protected NtruKem(Scope scope, MultiplierChoice choice) {
    this.scope = scope;
    this.choice = choice;
  }

  @Override
  public EncapsulatorSpi engineNewEncapsulator(
      @Nullable PublicKey key, @Nullable AlgorithmParameterSpec spec, @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    Sender sender = Sender.of(key, scope, choice, random);
    return new Encapsulator(sender, output(spec, sender.key().set()));
  }

  @Override
  public DecapsulatorSpi engineNewDecapsulator(
      @Nullable PrivateKey key, @Nullable AlgorithmParameterSpec spec)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    Receiver receiver = Receiver.of(key, scope, choice);
    return new Decapsulator(receiver, output(spec, receiver.key().set()));
  }

  /** What these parameters ask for. */
  protected KemOutput output(@Nullable AlgorithmParameterSpec spec, ParameterSet set)
      throws InvalidAlgorithmParameterException {
    if (spec != null && !ParameterSets.isNameOf(spec, set)) {
      throw new InvalidAlgorithmParameterException(
          "This KEM takes no parameters but the name of its key's set, " + set.name());
    }
    return KemOutput.PLAIN;
  }

  /** {@link KEM} passes these arguments on unchecked. */
  private static void checkRequest(KemOutput output, int from, int to, String algorithm) {
    Objects.checkFromToIndex(from, to, output.size());
    Objects.requireNonNull(algorithm, "algorithm");
    if (from == to) {
      throw new UnsupportedOperationException("A secret key cannot be empty");
    }
  }

  /** Wipes the secret. */
  private static SecretKey keyOf(
      byte[] secret, KemOutput output, int from, int to, String algorithm) {
    try {
      return output.key(secret, from, to, algorithm);
    } finally {
      Wipe.all(secret);
    }
  }

  private record Encapsulator(Sender sender, KemOutput output) implements EncapsulatorSpi {
    @Override
    public KEM.Encapsulated engineEncapsulate(int from, int to, String algorithm) {
      checkRequest(output, from, to, algorithm);
      byte[] secret = new byte[SECRET_LENGTH];
      byte[] ciphertext = sender.encapsulate(secret);
      return new KEM.Encapsulated(keyOf(secret, output, from, to, algorithm), ciphertext, null);
    }

    @Override
    public int engineSecretSize() {
      return output.size();
    }

    @Override
    public int engineEncapsulationSize() {
      return sender.key().set().ciphertextLength();
    }
  }

  private record Decapsulator(Receiver receiver, KemOutput output) implements DecapsulatorSpi {
    @Override
    public SecretKey engineDecapsulate(byte[] ciphertext, int from, int to, String algorithm)
        throws DecapsulateException {
      checkRequest(output, from, to, algorithm);
      try {
        return keyOf(receiver.decapsulate(ciphertext), output, from, to, algorithm);
      } catch (BadPaddingException | InvalidKeyException e) {
        throw new DecapsulateException(e.getMessage());
      }
    }

    @Override
    public int engineSecretSize() {
      return output.size();
    }

    @Override
    public int engineEncapsulationSize() {
      return receiver.key().set().ciphertextLength();
    }
  }
}
