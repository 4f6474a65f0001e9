package org.ntrujca.der;

import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.bouncycastle.asn1.ASN1EncodableVector;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DERIA5String;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.ntrujca.params.DraftSet;
import org.ntrujca.params.ParameterSet;
import org.ntrujca.params.ParameterSets;
import org.ntrujca.ring.Wipe;

/**
 * Appendix B of Buchmann, Döring and Lindner. The paper gives no identifier, so that one is ours.
 *
 * <pre>
 * NTRUSVESPublicKey  ::= SEQUENCE { paramName IA5String, encH OCTET STRING }
 * NTRUSVESPrivateKey ::= SEQUENCE { paramName IA5String, encF OCTET STRING, encG OCTET STRING }
 * </pre>
 */
final class DraftSyntax implements KeySyntax {
  @Override
  public boolean covers(ParameterSet set) {
    return set instanceof DraftSet;
  }

  @Override
  public boolean covers(String algorithmOid) {
    return algorithmOid.equals(Oids.DRAFT);
  }

  @Override
  public AlgorithmIdentifier algorithm(ParameterSet set) {
    return new AlgorithmIdentifier(new ASN1ObjectIdentifier(Oids.DRAFT));
  }

  @Override
  public byte[] writePublic(RawKey key) throws IOException {
    return write((DraftSet) key.set(), key.bytes());
  }

  @Override
  public byte[] writePrivate(RawKey key) throws IOException {
    DraftSet set = (DraftSet) key.set();
    byte[] encF = Arrays.copyOf(key.bytes(), set.encodedFLength());
    byte[] encG = Arrays.copyOfRange(key.bytes(), encF.length, key.bytes().length);
    try {
      return write(set, encF, encG);
    } finally {
      Wipe.all(encF);
      Wipe.all(encG);
    }
  }

  @Override
  public RawKey readPublic(AlgorithmIdentifier algorithm, byte[] content)
      throws IOException, InvalidKeySpecException {
    ASN1Sequence fields = Der.sequence(content, 2, 2);
    return new RawKey(setOf(algorithm, fields), Der.octets(fields.getObjectAt(1)));
  }

  @Override
  public RawKey readPrivate(AlgorithmIdentifier algorithm, byte[] content)
      throws IOException, InvalidKeySpecException {
    ASN1Sequence fields = Der.sequence(content, 3, 3);
    byte[] encF = Der.octets(fields.getObjectAt(1));
    byte[] encG = Der.octets(fields.getObjectAt(2));
    try {
      DraftSet set = setOf(algorithm, fields);
      requireLength(set, "F", encF, set.encodedFLength());
      requireLength(set, "g", encG, set.encodedGLength());
      byte[] raw = Arrays.copyOf(encF, encF.length + encG.length);
      System.arraycopy(encG, 0, raw, encF.length, encG.length);
      return new RawKey(set, raw);
    } finally {
      Wipe.all(encF);
      Wipe.all(encG);
    }
  }

  private static byte[] write(DraftSet set, byte[]... polynomials) throws IOException {
    ASN1EncodableVector fields = new ASN1EncodableVector();
    fields.add(new DERIA5String(set.draftName()));
    for (byte[] polynomial : polynomials) {
      fields.add(new DEROctetString(polynomial));
    }
    return new DERSequence(fields).getEncoded();
  }

  private static DraftSet setOf(AlgorithmIdentifier algorithm, ASN1Sequence fields)
      throws InvalidKeySpecException {
    Der.requireNoParameters(algorithm);
    String name = Der.text(fields.getObjectAt(0));
    if (ParameterSets.find(DraftSet.PREFIX + name).orElse(null) instanceof DraftSet set) {
      return set;
    }
    throw new InvalidKeySpecException(ParameterSets.describeUnknown(name) + " in a draft key");
  }

  private static void requireLength(DraftSet set, String name, byte[] field, int expected)
      throws InvalidKeySpecException {
    if (field.length != expected) {
      throw new InvalidKeySpecException(
          name + " of " + set.name() + " has " + expected + " bytes, not " + field.length);
    }
  }
}
