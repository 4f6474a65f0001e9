package org.ntrujca.jca;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.SecureRandom;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.params.ParameterSet;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.DecryptionKey;
import org.ntrujca.scheme.DecryptionKey.Decryptor;
import org.ntrujca.scheme.EncryptionKey;
import org.ntrujca.scheme.EncryptionKey.Encryptor;

/** One direction of {@code NTRUSVES} under one key, with the JCA's errors. Not thread-safe. */
public abstract sealed class BlockOperation {
  final ParameterSet set;

  private BlockOperation(ParameterSet set) {
    this.set = set;
  }

  abstract int maxInputLength();

  abstract int maxOutputLength();

  abstract void checkLength(long inputLength) throws IllegalBlockSizeException;

  public abstract byte[] apply(byte[] input)
      throws IllegalBlockSizeException, BadPaddingException, InvalidKeyException;

  /** From a message to a ciphertext. */
  public static final class Encryption extends BlockOperation {
    private final Encryptor encryptor;
    private final ByteSource random;

    public static Encryption of(
        @Nullable Key key, Scope scope, MultiplierChoice choice, @Nullable SecureRandom random)
        throws InvalidKeyException {
      return new Encryption((EncryptionKey) Keys.publicHalf(key, scope), choice, random);
    }

    private Encryption(EncryptionKey key, MultiplierChoice choice, @Nullable SecureRandom random) {
      super(key.set());
      this.encryptor = key.encryptor(choice.forSet(set));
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
          + ". Use NTRUStream for data of any length";
    }

    @Override
    public byte[] apply(byte[] message) throws IllegalBlockSizeException {
      checkLength(message.length);
      return encryptor.encrypt(message, random);
    }
  }

  /** From a ciphertext to its message. */
  public static final class Decryption extends BlockOperation {
    private final Decryptor decryptor;

    public static Decryption of(@Nullable Key key, Scope scope, MultiplierChoice choice)
        throws InvalidKeyException {
      return new Decryption((DecryptionKey) Keys.privateHalf(key, scope, choice), choice);
    }

    private Decryption(DecryptionKey key, MultiplierChoice choice) {
      super(key.set());
      this.decryptor = key.decryptor(choice.forSet(set));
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
      byte[] message = decryptor.decrypt(ciphertext);
      if (message == null) {
        // One message and one throw site, whichever check failed.
        throw new BadPaddingException("Decryption failed");
      }
      return message;
    }
  }
}
