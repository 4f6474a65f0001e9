package org.ntrujca.jmh.contender;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.X509EncodedKeySpec;
import javax.crypto.KeyAgreement;

/** Ephemeral-static X25519: the ciphertext is the sender's public key. No hash follows. */
final class X25519 implements Contender {
  private final KeyPairGenerator generator = KeyPairGenerator.getInstance("X25519");
  private final KeyFactory factory = KeyFactory.getInstance("X25519");
  private final KeyAgreement agreement = KeyAgreement.getInstance("X25519");
  private final KeyPair keys = generator.generateKeyPair();

  X25519() throws GeneralSecurityException {}

  @Override
  public Object generate() {
    return generator.generateKeyPair();
  }

  @Override
  public byte[] encrypt(byte[] message) throws GeneralSecurityException {
    KeyPair ephemeral = generator.generateKeyPair();
    agree(ephemeral.getPrivate(), keys.getPublic());
    return ephemeral.getPublic().getEncoded();
  }

  @Override
  public byte[] decrypt(byte[] ciphertext) throws GeneralSecurityException {
    return agree(keys.getPrivate(), factory.generatePublic(new X509EncodedKeySpec(ciphertext)));
  }

  private byte[] agree(PrivateKey own, PublicKey other) throws GeneralSecurityException {
    agreement.init(own);
    agreement.doPhase(other, true);
    return agreement.generateSecret();
  }
}
