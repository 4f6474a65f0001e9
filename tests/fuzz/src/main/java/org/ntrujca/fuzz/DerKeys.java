package org.ntrujca.fuzz;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.List;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.ntrujca.spec.NtruParameterSpec;

/** SubjectPublicKeyInfo and PKCS #8. An accepted key works, and survives being encoded again. */
final class DerKeys implements Target {
  @Override
  public List<byte[]> seeds() throws Exception {
    List<byte[]> seeds = new ArrayList<>();
    for (NtruParameterSpec set : Samples.SETS) {
      KeyPair keys = Samples.keys(set);
      byte[] spki = keys.getPublic().getEncoded();
      byte[] pkcs8 = keys.getPrivate().getEncoded();
      PrivateKeyInfo info = PrivateKeyInfo.getInstance(pkcs8);
      byte[] appended = SubjectPublicKeyInfo.getInstance(spki).getPublicKeyData().getOctets();
      PrivateKeyInfo version2 =
          new PrivateKeyInfo(
              info.getPrivateKeyAlgorithm(), info.getPrivateKey().getOctets(), null, appended);
      seeds.addAll(List.of(spki, pkcs8, version2.getEncoded()));
    }
    return seeds;
  }

  @Override
  public boolean accepts(byte[] input) throws GeneralSecurityException {
    for (String algorithm : Samples.ALGORITHMS) {
      KeyFactory factory = KeyFactory.getInstance(algorithm, Samples.PROVIDER);
      if (acceptsPublic(factory, input) || acceptsPrivate(factory, input)) {
        return true;
      }
    }
    return false;
  }

  private static boolean acceptsPublic(KeyFactory factory, byte[] der)
      throws GeneralSecurityException {
    PublicKey key;
    try {
      key = factory.generatePublic(new X509EncodedKeySpec(der));
    } catch (InvalidKeySpecException e) {
      return Target.refused(e);
    }
    Samples.checkUsable(key);
    PublicKey again = factory.generatePublic(new X509EncodedKeySpec(key.getEncoded()));
    Target.check(again.equals(key), "Encoding changes the key");
    return true;
  }

  private static boolean acceptsPrivate(KeyFactory factory, byte[] der)
      throws GeneralSecurityException {
    PrivateKey key;
    try {
      key = factory.generatePrivate(new PKCS8EncodedKeySpec(der));
    } catch (InvalidKeySpecException e) {
      return Target.refused(e);
    }
    Samples.checkUsable(key);
    PrivateKey again = factory.generatePrivate(new PKCS8EncodedKeySpec(key.getEncoded()));
    Target.check(again.equals(key), "Encoding changes the key");
    return true;
  }
}
