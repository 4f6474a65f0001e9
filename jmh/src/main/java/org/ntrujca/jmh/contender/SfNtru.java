package org.ntrujca.jmh.contender;

import net.sf.ntru.encrypt.EncryptionKeyPair;
import net.sf.ntru.encrypt.EncryptionParameters;
import net.sf.ntru.encrypt.NtruEncrypt;

/** net.sf.ntru 1.2. Its key generation may use a second core; ours does not. */
final class SfNtru implements Contender {
  private final NtruEncrypt ntru;
  private final EncryptionKeyPair keys;

  SfNtru(String set) throws ReflectiveOperationException {
    ntru =
        new NtruEncrypt((EncryptionParameters) EncryptionParameters.class.getField(set).get(null));
    keys = ntru.generateKeyPair();
  }

  @Override
  public Object generate() {
    return ntru.generateKeyPair();
  }

  @Override
  public byte[] encrypt(byte[] message) {
    return ntru.encrypt(message, keys.getPublic());
  }

  @Override
  public byte[] decrypt(byte[] ciphertext) {
    return ntru.decrypt(ciphertext, keys);
  }
}
