package org.ntrujca.examples;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.spec.NamedParameterSpec;
import javax.crypto.Cipher;
import org.ntrujca.NtruProvider;

/** A draft set, on a multiplier of one's choice. */
final class ChosenMultiplier {
  private ChosenMultiplier() {}

  static byte[] roundTrip(byte[] message) throws GeneralSecurityException {
    NtruProvider lee = new NtruProvider().configure("multiplier=lee");
    KeyPairGenerator generator = KeyPairGenerator.getInstance("NTRUSVES", lee);
    generator.initialize(new NamedParameterSpec("ees787ep1"));
    KeyPair keys = generator.generateKeyPair();

    Cipher cipher = Cipher.getInstance("NTRUSVES", lee);
    cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic());
    byte[] ciphertext = cipher.doFinal(message);

    Cipher byDefault = Cipher.getInstance("NTRU/ees787ep1/SVES", new NtruProvider());
    byDefault.init(Cipher.DECRYPT_MODE, keys.getPrivate());
    return byDefault.doFinal(ciphertext);
  }
}
