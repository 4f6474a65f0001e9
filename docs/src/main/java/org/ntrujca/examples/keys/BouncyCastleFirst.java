package org.ntrujca.examples.keys;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.jcajce.provider.util.AsymmetricKeyInfoConverter;
import org.bouncycastle.jce.provider.BouncyCastleProvider;

/** Teaches Bouncy Castle's certificates and keystores to make NTRU keys. */
public final class BouncyCastleFirst {
  private BouncyCastleFirst() {}

  public static void teach(BouncyCastleProvider bouncyCastle) throws GeneralSecurityException {
    bouncyCastle.addKeyInfoConverter(
        new ASN1ObjectIdentifier("1.3.6.1.4.1.8342.1.1.1.1"),
        new Converter(KeyFactory.getInstance("NTRUSVES")));
  }

  record Converter(KeyFactory factory) implements AsymmetricKeyInfoConverter {
    @Override
    public PublicKey generatePublic(SubjectPublicKeyInfo info) throws IOException {
      try {
        return factory.generatePublic(new X509EncodedKeySpec(info.getEncoded()));
      } catch (GeneralSecurityException e) {
        throw new IOException(e);
      }
    }

    @Override
    public PrivateKey generatePrivate(PrivateKeyInfo info) throws IOException {
      try {
        return factory.generatePrivate(new PKCS8EncodedKeySpec(info.getEncoded()));
      } catch (GeneralSecurityException e) {
        throw new IOException(e);
      }
    }
  }
}
