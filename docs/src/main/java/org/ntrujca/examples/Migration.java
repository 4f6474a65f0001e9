package org.ntrujca.examples;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.PKCS8EncodedKeySpec;
import javax.crypto.Cipher;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.spec.NtruPublicKeySpec;

/** The examples of {@code migrating.md}. */
final class Migration {
  private final KeyFactory factory;

  Migration() throws GeneralSecurityException {
    KeyFactory factory = KeyFactory.getInstance("NTRUSVES", new NtruProvider());
    this.factory = factory;
  }

  PrivateKey fromBouncyCastle(byte[] privateBytes) throws GeneralSecurityException {
    NtruParameterSpec set = NtruParameterSpec.forName("bc-APR2011_743_FAST");
    PrivateKey oldKey = factory.generatePrivate(new NtruPrivateKeySpec(set, privateBytes));
    return oldKey;
  }

  PrivateKey fromSfNtru(byte[] keyPairBytes) throws GeneralSecurityException {
    NtruParameterSpec set = NtruParameterSpec.forName("sf-APR2011_439_FAST");
    PrivateKey oldKey = factory.generatePrivate(new NtruPrivateKeySpec(set, keyPairBytes));
    return oldKey;
  }

  PrivateKey fromLibntru(byte[] privateBytes, byte[] publicBytes) throws GeneralSecurityException {
    NtruParameterSpec set = NtruParameterSpec.forName("libntru-ees1087ep2");
    PrivateKey oldKey =
        factory.generatePrivate(new NtruPrivateKeySpec(set, privateBytes, publicBytes));
    return oldKey;
  }

  PrivateKey storeAndLoad(PrivateKey oldKey) throws GeneralSecurityException {
    byte[] stored = oldKey.getEncoded(); // PKCS #8, not encrypted
    PrivateKey loaded = factory.generatePrivate(new PKCS8EncodedKeySpec(stored));
    return loaded;
  }

  static KeyPair newKeys() {
    KeyPair newKeys = Ntru.generateKeyPair(NtruParameterSpec.EES743EP1);
    return newKeys;
  }

  static byte[] reencrypt(PrivateKey oldKey, byte[] oldCiphertext, PublicKey newKey)
      throws GeneralSecurityException {
    byte[] newCiphertext = Ntru.seal(newKey, Ntru.decrypt(oldKey, oldCiphertext), null);
    return newCiphertext;
  }

  static byte[] rewrap(PrivateKey oldKey, byte[] oldCiphertext, PublicKey newKey)
      throws GeneralSecurityException {
    byte[] newCiphertext = Ntru.encrypt(newKey, Ntru.decrypt(oldKey, oldCiphertext));
    return newCiphertext;
  }

  static byte[] read(PrivateKey newPrivateKey, byte[] newCiphertext)
      throws GeneralSecurityException {
    byte[] message = Ntru.open(newPrivateKey, newCiphertext, null);
    return message;
  }

  byte[] sendToOldLibrary(byte[] publicBytes, byte[] message) throws GeneralSecurityException {
    NtruParameterSpec set = NtruParameterSpec.forName("bc-APR2011_743_FAST");
    PublicKey oldPublic = factory.generatePublic(new NtruPublicKeySpec(set, publicBytes));
    byte[] forOldLibrary = Ntru.encrypt(oldPublic, message);
    return forOldLibrary;
  }

  static byte[] sendToWeakKey(PublicKey oldPublic, byte[] message) throws GeneralSecurityException {
    Cipher cipher = Ntru.cipher("NTRU/sf-APR2011_439_FAST/SVES");
    cipher.init(Cipher.ENCRYPT_MODE, oldPublic);
    return cipher.doFinal(message);
  }

  byte[] export(PrivateKey oldKey) throws GeneralSecurityException {
    byte[] privateBytes = factory.getKeySpec(oldKey, NtruPrivateKeySpec.class).getEncoded();
    return privateBytes;
  }
}
