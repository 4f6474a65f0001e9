package org.ntrujca.jmh.contender;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import javax.crypto.KEM;

/** One of the JDK's own KEMs, such as ML-KEM-768 on JDK 25. */
final class JdkKem implements Contender {
  private final KeyPairGenerator generator;
  private final KEM.Encapsulator encapsulator;
  private final KEM.Decapsulator decapsulator;

  JdkKem(String algorithm) throws GeneralSecurityException {
    generator = KeyPairGenerator.getInstance(algorithm);
    KeyPair keys = generator.generateKeyPair();
    KEM kem = KEM.getInstance(algorithm);
    encapsulator = kem.newEncapsulator(keys.getPublic());
    decapsulator = kem.newDecapsulator(keys.getPrivate());
  }

  @Override
  public Object generate() {
    return generator.generateKeyPair();
  }

  @Override
  public byte[] encrypt(byte[] message) {
    return encapsulator.encapsulate().encapsulation();
  }

  @Override
  public byte[] decrypt(byte[] ciphertext) throws GeneralSecurityException {
    return decapsulator.decapsulate(ciphertext).getEncoded();
  }
}
