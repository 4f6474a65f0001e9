package org.ntrujca.jca;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.SecureRandom;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.DecryptionKey;
import org.ntrujca.scheme.EncryptionKey;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.scheme.PublicHalf;
import org.ntrujca.scheme.SetStatus;

/** One direction of a cipher under one key, with the JCA's errors. */
public abstract sealed class BlockOperation {
  final ParameterSet set;
  final Multiplier multiplier;

  private BlockOperation(ParameterSet set, MultiplierChoice choice) {
    this.set = set;
    this.multiplier = choice.forSet(set);
  }

  abstract int maxInputLength();

  abstract int maxOutputLength();

  abstract void checkLength(long inputLength) throws IllegalBlockSizeException;

  public abstract byte[] apply(byte[] input)
      throws IllegalBlockSizeException, BadPaddingException, InvalidKeyException;

  /** From a message to a ciphertext. */
  public static final class Encryption extends BlockOperation {
    private final EncryptionKey key;
    private final ByteSource random;

    /** Takes a weak key only if the scope is that key's set by name. */
    public static Encryption of(
        @Nullable Key key, Scope scope, MultiplierChoice choice, @Nullable SecureRandom random)
        throws InvalidKeyException {
      PublicHalf half = Keys.publicHalf(key, scope);
      if (scope.only() == null) {
        Keys.refuseWeak(half);
      }
      return new Encryption((EncryptionKey) half, choice, random);
    }

    private Encryption(EncryptionKey key, MultiplierChoice choice, @Nullable SecureRandom random) {
      super(key.set(), choice);
      this.key = key;
      this.random = new Randomness(random);
    }

    @Override
    int maxInputLength() {
      return set.maxMessageLength();
    }

    @Override
    int maxOutputLength() {
      return set.ciphertextLength();
    }

    @Override
    void checkLength(long inputLength) throws IllegalBlockSizeException {
      if (inputLength > maxInputLength()) {
        throw new IllegalBlockSizeException(describeExcess(inputLength));
      }
    }

    String describeExcess(long inputLength) {
      return "The message has "
          + inputLength
          + " bytes, but "
          + set.name()
          + " carries at most "
          + maxInputLength()
          + ". For data of any length use Ntru.seal or NTRUStream"
          + (set.status() == SetStatus.STANDARD ? "" : ", with a key of a standard set");
    }

    @Override
    public byte[] apply(byte[] message) throws IllegalBlockSizeException {
      checkLength(message.length);
      return key.encrypt(message, random, multiplier);
    }
  }

  /** From a ciphertext to its message. */
  public static final class Decryption extends BlockOperation {
    private final DecryptionKey key;

    public static Decryption of(@Nullable Key key, Scope scope, MultiplierChoice choice)
        throws InvalidKeyException {
      return new Decryption((DecryptionKey) Keys.privateHalf(key, scope, choice), choice);
    }

    private Decryption(DecryptionKey key, MultiplierChoice choice) {
      super(key.set(), choice);
      this.key = key;
    }

    @Override
    int maxInputLength() {
      return set.ciphertextLength();
    }

    @Override
    int maxOutputLength() {
      return set.maxMessageLength();
    }

    /** Check C1. */
    @Override
    void checkLength(long inputLength) throws IllegalBlockSizeException {
      if (inputLength != set.ciphertextLength()) {
        throw new IllegalBlockSizeException(
            "The ciphertext has "
                + inputLength
                + " bytes, but those of "
                + set.name()
                + " have "
                + set.ciphertextLength());
      }
    }

    @Override
    public byte[] apply(byte[] ciphertext)
        throws IllegalBlockSizeException, BadPaddingException, InvalidKeyException {
      checkLength(ciphertext.length);
      byte[] message = key.decrypt(ciphertext, multiplier);
      if (message == null) {
        // One message and one throw site, whichever check failed.
        throw new BadPaddingException("Decryption failed");
      }
      return message;
    }
  }
}
