package org.ntrujca.family.prime;

import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import org.ntrujca.encoding.Der;
import org.ntrujca.encoding.KeyInfo;
import org.ntrujca.family.prime.SntrupSet.Edition;
import org.ntrujca.scheme.KeySyntax;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.scheme.RawKey;

/**
 * Streamlined NTRU Prime. Round 3 has Bouncy Castle's syntax: a public key is an OCTET STRING, and
 * a private key a SEQUENCE of its five parts as OCTET STRINGs. The paper's keys are not wrapped.
 */
record SntrupSyntax(SntrupSet set) implements KeySyntax {
  @Override
  public String oid() {
    return set.oid();
  }

  @Override
  public KeyInfo writePublic(RawKey key) {
    return new KeyInfo(oid(), isWrapped() ? Der.wrap(key.bytes()) : key.bytes());
  }

  @Override
  public KeyInfo writePrivate(RawKey key) {
    byte[] raw = key.bytes();
    return new KeyInfo(oid(), isWrapped() ? Der.wrapParts(raw, lengthsOfParts()) : raw.clone());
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
        set, isWrapped() ? Der.unwrapParts(content, lengthsOfParts()) : content.clone());
  }

  private boolean isWrapped() {
    return set.edition() == Edition.ROUND_3;
  }

  /** Of f, v, the public key, rho and the public key's hash. */
  private int[] lengthsOfParts() {
    int small = set.smallLength();
    return new int[] {small, small, set.publicKeyLength(), small, SntrupSet.HASH_LENGTH};
  }
}
