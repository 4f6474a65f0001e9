package org.ntrujca.stream;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import javax.crypto.Cipher;
import org.ntrujca.Ntru;
import org.ntrujca.spec.NtruParameterSpec;

/** A key pair of each kind that a stream takes. */
@SuppressWarnings("ImmutableEnumChecker") // No test destroys these keys.
enum Recipient {
  SVES(NtruParameterSpec.EES743EP1),
  KEM(NtruParameterSpec.SNTRUP761);

  static final int CHUNK = 65_536;
  static final int TAG = 16;
  static final int SEALED = CHUNK + TAG;
  static final byte[] NO_AAD = {};

  final NtruParameterSpec set;
  final int header;
  final KeyPair keys;

  Recipient(NtruParameterSpec set) {
    this.set = set;
    header = 6 + set.getName().length() + set.ciphertextLength();
    keys = Ntru.generateKeyPair(set);
  }

  Cipher encryptor() throws GeneralSecurityException {
    Cipher cipher = Ntru.cipher("NTRUStream");
    cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic());
    return cipher;
  }

  Cipher decryptor() throws GeneralSecurityException {
    Cipher cipher = Ntru.cipher("NTRUStream");
    cipher.init(Cipher.DECRYPT_MODE, keys.getPrivate());
    return cipher;
  }

  byte[] encrypt(byte[] message) throws GeneralSecurityException {
    return encryptor().doFinal(message);
  }

  byte[] decrypt(byte[] stream) throws GeneralSecurityException {
    return decryptor().doFinal(stream);
  }
}
