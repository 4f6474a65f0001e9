package org.ntrujca.der;

import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.ntrujca.params.EessSet;
import org.ntrujca.params.ParameterSet;

/** The reference library's public key, and a private key after its pattern. */
final class EessSyntax implements KeySyntax {
  private static final ASN1ObjectIdentifier ALGORITHM = new ASN1ObjectIdentifier(Oids.EESS);

  @Override
  public boolean covers(ParameterSet set) {
    return set instanceof EessSet eess && eess.isInStandard();
  }

  @Override
  public boolean covers(String algorithmOid) {
    return algorithmOid.equals(Oids.EESS);
  }

  @Override
  public AlgorithmIdentifier algorithm(ParameterSet set) {
    String oid = Oids.EESS_SETS + "." + ((EessSet) set).arc();
    return new AlgorithmIdentifier(ALGORITHM, new ASN1ObjectIdentifier(oid));
  }

  @Override
  public byte[] writePublic(RawKey key) throws IOException {
    return new DEROctetString(((EessSet) key.set()).packedKeyOf(key.bytes())).getEncoded();
  }

  @Override
  public byte[] writePrivate(RawKey key) throws IOException {
    return new DEROctetString(key.bytes()).getEncoded();
  }

  @Override
  public RawKey readPublic(AlgorithmIdentifier algorithm, byte[] content)
      throws IOException, InvalidKeySpecException {
    EessSet set = setOf(algorithm);
    return new RawKey(set, set.publicBlob(Der.octets(Der.parse(content))));
  }

  @Override
  public RawKey readPrivate(AlgorithmIdentifier algorithm, byte[] content)
      throws IOException, InvalidKeySpecException {
    return new RawKey(setOf(algorithm), Der.octets(Der.parse(content)));
  }

  private static EessSet setOf(AlgorithmIdentifier algorithm) throws InvalidKeySpecException {
    String prefix = Oids.EESS_SETS + ".";
    if (algorithm.getParameters() instanceof ASN1ObjectIdentifier oid
        && oid.getId().startsWith(prefix)) {
      String arc = oid.getId().substring(prefix.length());
      for (EessSet set : EessSet.ALL) {
        if (set.isInStandard() && arc.equals(Integer.toString(set.arc()))) {
          return set;
        }
      }
    }
    throw new InvalidKeySpecException("The key's parameters name no EESS #1 set");
  }
}
