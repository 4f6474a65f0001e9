package org.ntrujca.encoding;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1EncodableVector;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1IA5String;
import org.bouncycastle.asn1.ASN1Object;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DERIA5String;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.ntrujca.ring.Wipe;

/**
 * The few ASN.1 shapes that the content of a key has. Reading is strict, and may let Bouncy
 * Castle's unchecked exceptions pass. No result shares an array with an argument.
 */
public final class Der {
  /** This project's arc of object identifiers, made from a UUID, which needs no registration. */
  public static final String OWN_ARC = "2.25.282299265329613390352305812923096170982";

  private Der() {}

  /** {@code SEQUENCE { IA5String, OCTET STRING, ... }} */
  public record Named(String name, List<byte[]> parts) {
    public byte[] encode() {
      ASN1EncodableVector fields = new ASN1EncodableVector();
      fields.add(new DERIA5String(name));
      parts.forEach(part -> fields.add(new DEROctetString(part)));
      return Der.encode(new DERSequence(fields));
    }

    public void wipe() {
      parts.forEach(Wipe::all);
    }
  }

  /** Writes an OCTET STRING. */
  public static byte[] wrap(byte[] octets) {
    return encode(new DEROctetString(octets));
  }

  public static byte[] unwrap(byte[] encoded) throws IOException, InvalidKeySpecException {
    return octets(parse(encoded));
  }

  /** Writes a SEQUENCE of OCTET STRINGs, which hold consecutive parts of these lengths. */
  public static byte[] wrapParts(byte[] whole, int... lengths) {
    List<byte[]> parts = split(whole, lengths);
    try {
      return encode(
          new DERSequence(parts.stream().map(DEROctetString::new).toArray(ASN1Encodable[]::new)));
    } finally {
      parts.forEach(Wipe::all);
    }
  }

  public static byte[] unwrapParts(byte[] encoded, int... lengths)
      throws IOException, InvalidKeySpecException {
    List<byte[]> parts = octetsFrom(0, sequence(encoded, lengths.length, lengths.length));
    try {
      return join(parts, lengths);
    } finally {
      parts.forEach(Wipe::all);
    }
  }

  /** Reads a name that is followed by {@code least} to {@code most} parts. */
  public static Named readNamed(byte[] encoded, int least, int most)
      throws IOException, InvalidKeySpecException {
    ASN1Sequence fields = sequence(encoded, 1 + least, 1 + most);
    return new Named(
        ASN1IA5String.getInstance(fields.getObjectAt(0)).getString(), octetsFrom(1, fields));
  }

  /** Copies consecutive parts of these lengths. */
  public static List<byte[]> split(byte[] whole, int... lengths) {
    List<byte[]> parts = new ArrayList<>();
    for (int i = 0, start = 0; i < lengths.length; start += lengths[i++]) {
      parts.add(Arrays.copyOfRange(whole, start, start + lengths[i]));
    }
    return parts;
  }

  /** Undoes {@link #split}, if each part has its length. */
  public static byte[] join(List<byte[]> parts, int... lengths) throws InvalidKeySpecException {
    for (int i = 0; i < lengths.length; i++) {
      if (parts.get(i).length != lengths[i]) {
        throw new InvalidKeySpecException(
            "Part %s of the key has %s bytes, but its set needs %s"
                .formatted(i + 1, parts.get(i).length, lengths[i]));
      }
    }
    return org.bouncycastle.util.Arrays.concatenate(parts.toArray(byte[][]::new));
  }

  /** Parses one whole value, with definite and minimal lengths. */
  static ASN1Primitive parse(byte[] encoded) throws IOException, InvalidKeySpecException {
    Framing.requireShallowDer(encoded);
    ASN1Primitive value = ASN1Primitive.fromByteArray(encoded);
    if (value == null) {
      throw new InvalidKeySpecException("The key is empty");
    }
    return value;
  }

  static byte[] encode(ASN1Object value) {
    try {
      return value.getEncoded(ASN1Encoding.DER);
    } catch (IOException e) {
      throw new UncheckedIOException(e); // writing to memory
    }
  }

  private static ASN1Sequence sequence(byte[] encoded, int least, int most)
      throws IOException, InvalidKeySpecException {
    ASN1Sequence fields = ASN1Sequence.getInstance(parse(encoded));
    if (fields.size() < least || fields.size() > most) {
      throw new InvalidKeySpecException(
          "A SEQUENCE of " + fields.size() + " fields does not belong in this kind of key");
    }
    return fields;
  }

  private static List<byte[]> octetsFrom(int first, ASN1Sequence fields) {
    return Arrays.stream(fields.toArray()).skip(first).map(Der::octets).toList();
  }

  private static byte[] octets(ASN1Encodable value) {
    return ASN1OctetString.getInstance(value).getOctets();
  }
}
