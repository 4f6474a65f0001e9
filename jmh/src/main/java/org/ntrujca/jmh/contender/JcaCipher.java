package org.ntrujca.jmh.contender;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.spec.NamedParameterSpec;
import javax.crypto.Cipher;
import org.ntrujca.NtruProvider;

/** Anything behind {@code KeyPairGenerator} and {@code Cipher}. */
final class JcaCipher implements Contender {
  private final KeyPairGenerator generator;
  private final Cipher encryptor;
  private final Cipher decryptor;

  static JcaCipher ours(String multiplier, String set) throws GeneralSecurityException {
    Provider provider = new NtruProvider().configure("multiplier=" + multiplier);
    KeyPairGenerator generator = KeyPairGenerator.getInstance("NTRUSVES", provider);
    generator.initialize(new NamedParameterSpec(set));
    String named = "NTRU/" + set + "/SVES";
    return new JcaCipher(
        generator, Cipher.getInstance(named, provider), Cipher.getInstance(named, provider));
  }

  static JcaCipher rsa(int bits) throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
    generator.initialize(bits);
    String oaep = "RSA/ECB/OAEPWithSHA-256AndMGF1Padding";
    return new JcaCipher(generator, Cipher.getInstance(oaep), Cipher.getInstance(oaep));
  }

  private JcaCipher(KeyPairGenerator generator, Cipher encryptor, Cipher decryptor)
      throws GeneralSecurityException {
    this.generator = generator;
    this.encryptor = encryptor;
    this.decryptor = decryptor;
    KeyPair keys = generator.generateKeyPair();
    encryptor.init(Cipher.ENCRYPT_MODE, keys.getPublic());
    decryptor.init(Cipher.DECRYPT_MODE, keys.getPrivate());
  }

  @Override
  public Object generate() {
    return generator.generateKeyPair();
  }

  @Override
  public byte[] encrypt(byte[] message) throws GeneralSecurityException {
    return encryptor.doFinal(message);
  }

  @Override
  public byte[] decrypt(byte[] ciphertext) throws GeneralSecurityException {
    return decryptor.doFinal(ciphertext);
  }
}
