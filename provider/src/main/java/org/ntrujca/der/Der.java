package org.ntrujca.der;

import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1IA5String;
import org.bouncycastle.asn1.ASN1Null;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;

/** Strict reading of the few ASN.1 types that keys are made of. */
final class Der {
  private Der() {}

  /** Parses one whole value, with definite and minimal lengths. */
  static ASN1Primitive parse(byte[] encoded) throws IOException, InvalidKeySpecException {
    Framing.requireShallowDer(encoded);
    ASN1Primitive value = ASN1Primitive.fromByteArray(encoded);
    if (value == null) {
      throw new InvalidKeySpecException("The key is empty");
    }
    return value;
  }

  /** Parses a SEQUENCE of {@code least} to {@code most} fields. */
  static ASN1Sequence sequence(byte[] encoded, int least, int most)
      throws IOException, InvalidKeySpecException {
    ASN1Sequence fields = ASN1Sequence.getInstance(parse(encoded));
    if (fields.size() < least || fields.size() > most) {
      throw new InvalidKeySpecException(
          "A SEQUENCE of " + fields.size() + " fields does not belong in this kind of key");
    }
    return fields;
  }

  static byte[] octets(ASN1Encodable value) {
    return ASN1OctetString.getInstance(value).getOctets();
  }

  static String text(ASN1Encodable value) {
    return ASN1IA5String.getInstance(value).getString();
  }

  /** Accepts NULL too, because JDK 17 inserts it where it finds nothing. */
  static void requireNoParameters(AlgorithmIdentifier algorithm) throws InvalidKeySpecException {
    ASN1Encodable parameters = algorithm.getParameters();
    if (parameters != null && !(parameters instanceof ASN1Null)) {
      throw new InvalidKeySpecException("The key's algorithm identifier takes no parameters");
    }
  }
}
