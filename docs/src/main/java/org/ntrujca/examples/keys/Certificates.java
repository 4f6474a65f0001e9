package org.ntrujca.examples.keys;

import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.cert.X509Certificate;
import java.util.Date;
import javax.security.auth.x500.X500Principal;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;

/** Has an authority with an elliptic-curve key certify an NTRU key. */
public final class Certificates {
  private Certificates() {}

  public static X509Certificate issue(
      X500Principal name,
      PublicKey publicKey,
      Date from,
      Date until,
      X509Certificate issuer,
      PrivateKey issuerKey)
      throws IOException, GeneralSecurityException, OperatorCreationException {
    BigInteger serial = new BigInteger(128, new SecureRandom());
    KeyUsage usage = new KeyUsage(KeyUsage.keyEncipherment | KeyUsage.dataEncipherment);
    X509CertificateHolder signed =
        new JcaX509v3CertificateBuilder(issuer, serial, from, until, name, publicKey)
            .addExtension(Extension.keyUsage, true, usage)
            .build(new JcaContentSignerBuilder("SHA256withECDSA").build(issuerKey));
    X509Certificate certificate = new JcaX509CertificateConverter().getCertificate(signed);
    return certificate;
  }
}
