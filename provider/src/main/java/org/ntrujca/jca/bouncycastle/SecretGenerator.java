package org.ntrujca.jca.bouncycastle;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.function.Supplier;
import javax.crypto.BadPaddingException;
import javax.crypto.KeyGeneratorSpi;
import javax.crypto.SecretKey;
import org.bouncycastle.jcajce.SecretKeyWithEncapsulation;
import org.bouncycastle.jcajce.spec.KEMExtractSpec;
import org.bouncycastle.jcajce.spec.KEMGenerateSpec;
import org.jspecify.annotations.Nullable;
import org.ntrujca.jca.KemOperation.Receiver;
import org.ntrujca.jca.KemOperation.Sender;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.jca.Scope;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.EncapsulationKey;

/** The {@code KeyGenerator}: a KEM for programs older than {@code javax.crypto.KEM}. */
final class SecretGenerator extends KeyGeneratorSpi {
  private static final String NEEDS_SPEC =
      "This generator needs a KEMGenerateSpec or a KEMExtractSpec";

  private final Scope scope;
  private final MultiplierChoice choice;
  private @Nullable Supplier<SecretKey> operation;

  SecretGenerator(Scope scope, MultiplierChoice choice) {
    this.scope = scope;
    this.choice = choice;
  }

  @Override
  protected void engineInit(@Nullable SecureRandom random) {
    throw new UnsupportedOperationException(NEEDS_SPEC);
  }

  @Override
  protected void engineInit(int size, @Nullable SecureRandom random) {
    throw new InvalidParameterException(NEEDS_SPEC);
  }

  @Override
  protected void engineInit(@Nullable AlgorithmParameterSpec spec, @Nullable SecureRandom random)
      throws InvalidAlgorithmParameterException {
    operation = null;
    try {
      if (spec instanceof KEMGenerateSpec generate) {
        Sender sender = Sender.of(generate.getPublicKey(), scope, choice, random);
        Kdf.checkForKey(generate, sender.key().set().name());
        operation = () -> generate(sender, generate);
      } else if (spec instanceof KEMExtractSpec extract) {
        Receiver receiver = Receiver.of(extract.getPrivateKey(), scope, choice);
        Kdf.checkForKey(extract, receiver.key().set().name());
        operation = () -> extract(receiver, extract);
      } else {
        throw new InvalidAlgorithmParameterException(NEEDS_SPEC);
      }
    } catch (InvalidKeyException e) {
      throw new InvalidAlgorithmParameterException(e.getMessage(), e);
    } catch (LinkageError e) {
      throw OldBcprov.refusal(e);
    }
  }

  @Override
  protected SecretKey engineGenerateKey() {
    if (operation == null) {
      throw new IllegalStateException(NEEDS_SPEC);
    }
    return operation.get();
  }

  private static SecretKey generate(Sender sender, KEMGenerateSpec spec) {
    byte[] secret = new byte[EncapsulationKey.SECRET_LENGTH];
    return derive(spec, sender.encapsulate(secret), secret);
  }

  /** {@code generateKey} has no checked exception. */
  private static SecretKey extract(Receiver receiver, KEMExtractSpec spec) {
    byte[] ciphertext = spec.getEncapsulation();
    try {
      return derive(spec, ciphertext, receiver.decapsulate(ciphertext));
    } catch (BadPaddingException wrongLength) {
      throw new IllegalArgumentException(wrongLength.getMessage(), wrongLength);
    } catch (InvalidKeyException destroyedSinceInit) {
      throw new IllegalStateException(destroyedSinceInit.getMessage(), destroyedSinceInit);
    }
  }

  private static SecretKey derive(AlgorithmParameterSpec spec, byte[] ciphertext, byte[] secret) {
    try {
      return new SecretKeyWithEncapsulation(Kdf.key(spec, secret), ciphertext);
    } finally {
      Wipe.all(secret);
    }
  }
}
