package org.ntrujca.family.prime;

import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import org.ntrujca.encoding.Der;
import org.ntrujca.encoding.KeyInfo;
import org.ntrujca.scheme.KeySyntax;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.scheme.RawKey;

/**
 * Round 3 has Bouncy Castle's syntax: a public key is an OCTET STRING, and a private key a SEQUENCE
 * of its parts as OCTET STRINGs. The paper's keys are not wrapped.
 */
final class PrimeSyntax implements KeySyntax {
  private final ParameterSet set;
  private final String oid;
  private final int[] lengthsOfParts;

  /** Without any lengths, it is the paper's syntax. */
  PrimeSyntax(ParameterSet set, String oid, int... lengthsOfParts) {
    this.set = set;
    this.oid = oid;
    this.lengthsOfParts = lengthsOfParts;
  }

  @Override
  public String oid() {
    return oid;
  }

  @Override
  public KeyInfo writePublic(RawKey key) {
    return new KeyInfo(oid, isWrapped() ? Der.wrap(key.bytes()) : key.bytes());
  }

  @Override
  public KeyInfo writePrivate(RawKey key) {
    byte[] raw = key.bytes();
    return new KeyInfo(oid, isWrapped() ? Der.wrapParts(raw, lengthsOfParts) : raw.clone());
  }

  @Override
  public RawKey readPublic(KeyInfo info, List<ParameterSet> sets)
      throws IOException, InvalidKeySpecException {
    info.requireNoParameters();
    return new RawKey(set, isWrapped() ? Der.unwrap(info.content()) : info.content());
  }

  @Override
  public RawKey readPrivate(KeyInfo info, List<ParameterSet> sets)
      throws IOException, InvalidKeySpecException {
    info.requireNoParameters();
    byte[] content = info.content();
    return new RawKey(
        set, isWrapped() ? Der.unwrapParts(content, lengthsOfParts) : content.clone());
  }

  private boolean isWrapped() {
    return lengthsOfParts.length > 0;
  }
}
