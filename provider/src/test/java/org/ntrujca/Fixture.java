package org.ntrujca;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import javax.crypto.Cipher;
import org.ntrujca.spec.NtruParameterSpec;

/** An uninstalled provider and an ees743ep1 key pair, for tests that change neither. */
final class Fixture {
  static final NtruProvider PROVIDER = new NtruProvider();
  static final KeyPair KEYS = Ntru.generateKeyPair(NtruParameterSpec.EES743EP1);
  static final int MAX_MESSAGE = 106;
  static final int CIPHERTEXT = 1022;

  private Fixture() {}

  static Cipher cipher(int mode, Key key) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("NTRUSVES", PROVIDER);
    cipher.init(mode, key);
    return cipher;
  }

  static Cipher encryptor() throws GeneralSecurityException {
    return cipher(Cipher.ENCRYPT_MODE, KEYS.getPublic());
  }

  static Cipher decryptor() throws GeneralSecurityException {
    return cipher(Cipher.DECRYPT_MODE, KEYS.getPrivate());
  }

  static byte[] encrypt(byte[] message) throws GeneralSecurityException {
    return Ntru.encrypt(KEYS.getPublic(), message);
  }

  static byte[] decrypt(byte[] ciphertext) throws GeneralSecurityException {
    return Ntru.decrypt(KEYS.getPrivate(), ciphertext);
  }

  static KeyFactory factory() throws GeneralSecurityException {
    return KeyFactory.getInstance("NTRUSVES", PROVIDER);
  }
}
