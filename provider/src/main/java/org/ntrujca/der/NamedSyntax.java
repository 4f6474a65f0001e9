package org.ntrujca.der;

import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
import org.bouncycastle.asn1.ASN1EncodableVector;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DERIA5String;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.ntrujca.params.DraftSet;
import org.ntrujca.params.EessSet;
import org.ntrujca.params.ParameterSet;
import org.ntrujca.params.ParameterSets;
import org.ntrujca.params.SvesSet;

/**
 * For SVES sets with no ASN.1 of their own: {@code SEQUENCE { IA5String set, OCTET STRING raw }}. A
 * private key that lacks h adds {@code OCTET STRING rawPublic}.
 */
final class NamedSyntax implements KeySyntax {
  @Override
  public boolean covers(ParameterSet set) {
    return set instanceof SvesSet
        && !(set instanceof DraftSet)
        && !(set instanceof EessSet eess && eess.isInStandard());
  }

  @Override
  public boolean covers(String algorithmOid) {
    return algorithmOid.equals(Oids.NAMED);
  }

  @Override
  public AlgorithmIdentifier algorithm(ParameterSet set) {
    return new AlgorithmIdentifier(new ASN1ObjectIdentifier(Oids.NAMED));
  }

  @Override
  public byte[] writePublic(RawKey key) throws IOException {
    return write(key);
  }

  @Override
  public byte[] writePrivate(RawKey key) throws IOException {
    return write(key);
  }

  @Override
  public RawKey readPublic(AlgorithmIdentifier algorithm, byte[] content)
      throws IOException, InvalidKeySpecException {
    return read(algorithm, Der.sequence(content, 2, 2));
  }

  @Override
  public RawKey readPrivate(AlgorithmIdentifier algorithm, byte[] content)
      throws IOException, InvalidKeySpecException {
    return read(algorithm, Der.sequence(content, 2, 3));
  }

  private static byte[] write(RawKey key) throws IOException {
    ASN1EncodableVector fields = new ASN1EncodableVector();
    fields.add(new DERIA5String(key.set().name()));
    fields.add(new DEROctetString(key.bytes()));
    if (key.publicBytes() != null) {
      fields.add(new DEROctetString(key.publicBytes()));
    }
    return new DERSequence(fields).getEncoded();
  }

  private RawKey read(AlgorithmIdentifier algorithm, ASN1Sequence fields)
      throws InvalidKeySpecException {
    Der.requireNoParameters(algorithm);
    String name = Der.text(fields.getObjectAt(0));
    ParameterSet set = ParameterSets.find(name).orElse(null);
    if (set == null) {
      throw new InvalidKeySpecException(ParameterSets.describeUnknown(name));
    }
    if (!covers(set)) {
      throw new InvalidKeySpecException("Keys of " + set.name() + " have another identifier");
    }
    byte[] rawPublic = fields.size() > 2 ? Der.octets(fields.getObjectAt(2)) : null;
    return new RawKey(set, Der.octets(fields.getObjectAt(1)), rawPublic);
  }
}
