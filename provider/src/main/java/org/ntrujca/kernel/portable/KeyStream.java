package org.ntrujca.kernel.portable;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.GeneralSecurityException;
import java.security.ProviderException;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.spec.ChaCha20ParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** The JDK's ChaCha20. The JDK's copies of the key are beyond our reach, and are not wiped. */
final class KeyStream {
  private static final int NONCE_LENGTH = 12;

  private KeyStream() {}

  static void fill(byte[] key, int nonce, byte[] stream) {
    ByteBuffer wholeNonce = ByteBuffer.allocate(NONCE_LENGTH).order(ByteOrder.LITTLE_ENDIAN);
    try {
      Cipher chaCha = Cipher.getInstance("ChaCha20");
      chaCha.init(
          Cipher.ENCRYPT_MODE,
          new SecretKeySpec(key, "ChaCha20"),
          new ChaCha20ParameterSpec(wholeNonce.putInt(nonce).array(), 0));
      Arrays.fill(stream, (byte) 0);
      chaCha.doFinal(stream, 0, stream.length, stream);
    } catch (GeneralSecurityException e) {
      throw new ProviderException("No installed provider has ChaCha20", e);
    }
  }
}
