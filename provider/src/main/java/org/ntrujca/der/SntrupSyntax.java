package org.ntrujca.der;

import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.ntrujca.params.ParameterSet;
import org.ntrujca.params.SntrupSet;
import org.ntrujca.params.SntrupSet.Edition;
import org.ntrujca.ring.Wipe;

/**
 * Streamlined NTRU Prime. Round 3 has Bouncy Castle's syntax: a public key is an OCTET STRING, and
 * a private key a SEQUENCE of its five parts as OCTET STRINGs. The paper's keys are not wrapped.
 */
final class SntrupSyntax implements KeySyntax {
  @Override
  public boolean covers(ParameterSet set) {
    return set instanceof SntrupSet;
  }

  @Override
  public boolean covers(String algorithmOid) {
    return SntrupSet.ALL.stream().anyMatch(set -> Oids.of(set).equals(algorithmOid));
  }

  @Override
  public AlgorithmIdentifier algorithm(ParameterSet set) {
    return new AlgorithmIdentifier(new ASN1ObjectIdentifier(Oids.of((SntrupSet) set)));
  }

  @Override
  public byte[] writePublic(RawKey key) throws IOException {
    return isWrapped((SntrupSet) key.set())
        ? new DEROctetString(key.bytes()).getEncoded()
        : key.bytes();
  }

  @Override
  public byte[] writePrivate(RawKey key) throws IOException {
    SntrupSet set = (SntrupSet) key.set();
    if (!isWrapped(set)) {
      return key.bytes().clone();
    }
    int[] lengths = partLengths(set);
    DEROctetString[] parts = new DEROctetString[lengths.length];
    for (int i = 0, start = 0; i < parts.length; start += lengths[i++]) {
      parts[i] = new DEROctetString(Arrays.copyOfRange(key.bytes(), start, start + lengths[i]));
    }
    ASN1Sequence sequence = new DERSequence(parts);
    byte[] content = sequence.getEncoded();
    wipe(sequence);
    return content;
  }

  @Override
  public RawKey readPublic(AlgorithmIdentifier algorithm, byte[] content)
      throws IOException, InvalidKeySpecException {
    SntrupSet set = setOf(algorithm);
    return new RawKey(set, isWrapped(set) ? Der.octets(Der.parse(content)) : content);
  }

  @Override
  public RawKey readPrivate(AlgorithmIdentifier algorithm, byte[] content)
      throws IOException, InvalidKeySpecException {
    SntrupSet set = setOf(algorithm);
    if (!isWrapped(set)) {
      return new RawKey(set, content.clone());
    }
    int[] lengths = partLengths(set);
    ASN1Sequence parts = Der.sequence(content, lengths.length, lengths.length);
    try {
      byte[][] octets = new byte[lengths.length][];
      for (int i = 0; i < lengths.length; i++) {
        octets[i] = Der.octets(parts.getObjectAt(i));
        if (octets[i].length != lengths[i]) {
          throw new InvalidKeySpecException(
              "Part "
                  + (i + 1)
                  + " of a private key of "
                  + set
                  + " has "
                  + lengths[i]
                  + " bytes, not "
                  + octets[i].length);
        }
      }
      return new RawKey(set, org.bouncycastle.util.Arrays.concatenate(octets));
    } finally {
      wipe(parts);
    }
  }

  private static boolean isWrapped(SntrupSet set) {
    return set.edition() == Edition.ROUND_3;
  }

  /** Of f, v, the public key, rho and the public key's hash. */
  private static int[] partLengths(SntrupSet set) {
    int small = set.smallLength();
    return new int[] {small, small, set.publicKeyLength(), small, SntrupSet.HASH_LENGTH};
  }

  private static void wipe(ASN1Sequence parts) {
    for (Object part : parts) {
      if (part instanceof DEROctetString string) {
        Wipe.all(string.getOctets());
      }
    }
  }

  private static SntrupSet setOf(AlgorithmIdentifier algorithm) throws InvalidKeySpecException {
    Der.requireNoParameters(algorithm);
    String oid = algorithm.getAlgorithm().getId();
    return SntrupSet.ALL.stream().filter(set -> Oids.of(set).equals(oid)).findAny().orElseThrow();
  }
}
