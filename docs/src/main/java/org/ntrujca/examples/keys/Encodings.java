package org.ntrujca.examples.keys;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPublicKeySpec;

/** Turns keys into bytes and loads them again. */
public final class Encodings {
  private Encodings() {}

  public static KeyPair throughDer(KeyPair keys) throws GeneralSecurityException {
    byte[] publicBytes = keys.getPublic().getEncoded();
    byte[] privateBytes = keys.getPrivate().getEncoded();

    KeyFactory factory = KeyFactory.getInstance("NTRUSVES"); // or the name of the key's KEM
    PublicKey publicKey = factory.generatePublic(new X509EncodedKeySpec(publicBytes));
    PrivateKey privateKey = factory.generatePrivate(new PKCS8EncodedKeySpec(privateBytes));
    return new KeyPair(publicKey, privateKey);
  }

  public static PublicKey throughRawBytes(KeyFactory factory, PublicKey publicKey)
      throws GeneralSecurityException {
    byte[] raw = factory.getKeySpec(publicKey, NtruPublicKeySpec.class).getEncoded();
    PublicKey loaded =
        factory.generatePublic(new NtruPublicKeySpec(NtruParameterSpec.EES743EP1, raw));
    return loaded;
  }
}
