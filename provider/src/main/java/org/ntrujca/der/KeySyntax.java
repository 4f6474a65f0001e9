package org.ntrujca.der;

import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.ntrujca.params.ParameterSet;

/**
 * What one family of sets puts inside the two standard key structures. A reader may let Bouncy
 * Castle's exceptions pass: {@link KeyEncoding} reports them as malformed input.
 */
interface KeySyntax {
  boolean covers(ParameterSet set);

  boolean covers(String algorithmOid);

  AlgorithmIdentifier algorithm(ParameterSet set);

  /** The content of the BIT STRING. */
  byte[] writePublic(RawKey key) throws IOException;

  /** The content of the OCTET STRING, in an array that the caller wipes. */
  byte[] writePrivate(RawKey key) throws IOException;

  RawKey readPublic(AlgorithmIdentifier algorithm, byte[] content)
      throws IOException, InvalidKeySpecException;

  /** The result shares no array with {@code content}, which the caller wipes. */
  RawKey readPrivate(AlgorithmIdentifier algorithm, byte[] content)
      throws IOException, InvalidKeySpecException;
}
