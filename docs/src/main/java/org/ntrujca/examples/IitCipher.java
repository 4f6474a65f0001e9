package org.ntrujca.examples;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import org.ntrujca.Ntru;
import org.ntrujca.spec.NtruParameterSpec;

/** The example of the IIT Ukraine cipher. */
final class IitCipher {
  private IitCipher() {}

  static byte[] roundTrip(byte[] message) throws GeneralSecurityException {
    KeyPair keys = Ntru.generateKeyPair(NtruParameterSpec.forName("iit-761-4591-salsa20-radix"));
    byte[] ciphertext = Ntru.encrypt(keys.getPublic(), message);
    byte[] plaintext = Ntru.decrypt(keys.getPrivate(), ciphertext);
    return plaintext;
  }
}
