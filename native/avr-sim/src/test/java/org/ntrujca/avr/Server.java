package org.ntrujca.avr;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.SecureRandom;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.spec.NtruPublicKeySpec;

/** The provider's side of an exchange: a fresh key pair, and its raw bytes for the chip. */
record Server(KeyPair keys) {
  static Server withFreshKeys(Chip chip, SecureRandom random) throws GeneralSecurityException {
    return new Server(Ntru.generateKeyPair(chip.parameters(), random));
  }

  static KeyFactory keyFactory() throws GeneralSecurityException {
    return KeyFactory.getInstance("NTRUSVES", new NtruProvider());
  }

  byte[] publicKey() throws GeneralSecurityException {
    return keyFactory().getKeySpec(keys.getPublic(), NtruPublicKeySpec.class).getEncoded();
  }

  byte[] privateKey() throws GeneralSecurityException {
    return keyFactory().getKeySpec(keys.getPrivate(), NtruPrivateKeySpec.class).getEncoded();
  }
}
