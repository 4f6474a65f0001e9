package org.ntrujca.jca.bouncycastle;

import java.security.InvalidKeyException;
import java.util.Arrays;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import org.bouncycastle.crypto.DataLengthException;
import org.bouncycastle.crypto.InvalidCipherTextException;
import org.bouncycastle.jcajce.spec.KTSParameterSpec;
import org.ntrujca.jca.KemOperation.Receiver;
import org.ntrujca.jca.KemOperation.Sender;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.EncapsulationKey;

/** A wrapped key is a KEM's ciphertext, then the key under a symmetric wrapping by that secret. */
sealed interface KemWrapping {
  byte[] apply(byte[] input)
      throws IllegalBlockSizeException, BadPaddingException, InvalidKeyException;

  record Wrap(Sender sender, KTSParameterSpec spec) implements KemWrapping {
    @Override
    public byte[] apply(byte[] key) throws IllegalBlockSizeException, InvalidKeyException {
      byte[] secret = new byte[EncapsulationKey.SECRET_LENGTH];
      try {
        byte[] ciphertext = sender.encapsulate(secret);
        byte[] wrapped = Kdf.wrapper(spec, secret).wrap(key, 0, key.length);
        return org.bouncycastle.util.Arrays.concatenate(ciphertext, wrapped);
      } catch (DataLengthException | IllegalArgumentException e) {
        throw new IllegalBlockSizeException("The key cannot be wrapped: " + e.getMessage());
      } finally {
        Wipe.all(secret);
      }
    }
  }

  record Unwrap(Receiver receiver, KTSParameterSpec spec) implements KemWrapping {
    @Override
    public byte[] apply(byte[] input)
        throws IllegalBlockSizeException, BadPaddingException, InvalidKeyException {
      int length = receiver.key().set().ciphertextLength();
      if (input.length <= length) {
        throw new IllegalBlockSizeException(
            "A wrapped key has more than " + length + " bytes, not " + input.length);
      }
      byte[] secret = receiver.decapsulate(Arrays.copyOf(input, length));
      try {
        return Kdf.unwrapper(spec, secret).unwrap(input, length, input.length - length);
      } catch (InvalidCipherTextException | DataLengthException | IllegalArgumentException e) {
        throw new BadPaddingException();
      } finally {
        Wipe.all(secret);
      }
    }
  }
}
