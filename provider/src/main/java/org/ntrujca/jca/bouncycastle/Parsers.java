package org.ntrujca.jca.bouncycastle;

import java.io.IOException;
import java.security.InvalidParameterException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.jcajce.provider.config.ConfigurableProvider;
import org.bouncycastle.jcajce.provider.util.AsymmetricKeyInfoConverter;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.jca.NtruKeyFactory;
import org.ntrujca.jca.Scope;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.ParameterSet;

/**
 * Makes our keys for Bouncy Castle's own parsers. Its certificates and PKCS #12 ask a converter,
 * and its BCFKS a key factory of that provider, which makes this class by name.
 */
public final class Parsers extends NtruKeyFactory implements AsymmetricKeyInfoConverter {
  public Parsers() {
    super(Scope.ANY, MultiplierChoice.byDefault());
  }

  /** For the sets that it does not have itself. Doing so again changes nothing. */
  public static void teach(Provider provider) {
    if (!(provider instanceof ConfigurableProvider bouncyCastle)) {
      throw new InvalidParameterException(provider.getName() + " is not a BouncyCastleProvider");
    }
    for (ParameterSet set : ParameterSets.all()) {
      String oid = set.syntax().oid();
      boolean isTheirs = Stream.of(Kind.values()).anyMatch(kind -> kind.has(set));
      synchronized (provider) {
        if (!isTheirs && !bouncyCastle.hasAlgorithm("KeyFactory", oid)) {
          bouncyCastle.addAlgorithm("KeyFactory." + oid, Parsers.class.getName());
          bouncyCastle.addKeyInfoConverter(new ASN1ObjectIdentifier(oid), new Parsers());
        }
      }
    }
  }

  @Override
  public PublicKey generatePublic(SubjectPublicKeyInfo info) throws IOException {
    try {
      return engineGeneratePublic(new X509EncodedKeySpec(info.getEncoded()));
    } catch (InvalidKeySpecException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  @Override
  public PrivateKey generatePrivate(PrivateKeyInfo info) throws IOException {
    byte[] encoded = info.getEncoded();
    try {
      return engineGeneratePrivate(new PKCS8EncodedKeySpec(encoded));
    } catch (InvalidKeySpecException e) {
      throw new IOException(e.getMessage(), e);
    } finally {
      Wipe.all(encoded);
    }
  }
}
