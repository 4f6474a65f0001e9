package org.ntrujca.jmh.speed;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.Security;
import java.security.spec.X509EncodedKeySpec;
import java.util.Base64;
import javax.crypto.Cipher;
import org.ntrujca.NtruProvider;

/**
 * The program that {@link StartupReport} times: it decodes the public key in its second argument,
 * encrypts one message, and writes the ciphertext. Without arguments it writes one byte.
 */
public final class FirstCiphertext {
  private FirstCiphertext() {}

  public static void main(String[] args) throws GeneralSecurityException, IOException {
    System.out.write(args.length == 0 ? new byte[1] : encrypt(args[0], args[1]));
    System.out.flush();
  }

  private static byte[] encrypt(String algorithm, String key) throws GeneralSecurityException {
    if (algorithm.equals("NTRUSVES")) {
      Security.addProvider(new NtruProvider());
    }
    X509EncodedKeySpec spec = new X509EncodedKeySpec(Base64.getDecoder().decode(key));
    Cipher cipher = Cipher.getInstance(algorithm);
    cipher.init(Cipher.ENCRYPT_MODE, KeyFactory.getInstance(algorithm).generatePublic(spec));
    return cipher.doFinal(new byte[32]);
  }
}
