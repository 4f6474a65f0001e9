package org.ntrujca.family.ntrukem;

import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import org.ntrujca.encoding.Der;
import org.ntrujca.encoding.KeyInfo;
import org.ntrujca.scheme.KeySyntax;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.scheme.RawKey;

/** Bouncy Castle's syntax: a public key is bare, and a private key is an OCTET STRING. */
record NtruKemSyntax(NtruKemSet set) implements KeySyntax {
  /** The tag and length of an OCTET STRING of a key's size. */
  private static final int WRAPPING = 4;

  @Override
  public String oid() {
    return set.oid();
  }

  @Override
  public KeyInfo writePublic(RawKey key) {
    return new KeyInfo(oid(), key.bytes());
  }

  @Override
  public KeyInfo writePrivate(RawKey key) {
    return new KeyInfo(oid(), Der.wrap(key.bytes()));
  }

  /** Up to its 1.79, Bouncy Castle wrapped this key too. Only the length can tell. */
  @Override
  public RawKey readPublic(KeyInfo info, List<ParameterSet> sets)
      throws IOException, InvalidKeySpecException {
    info.requireNoParameters();
    byte[] content = info.content();
    boolean isWrapped = content.length == set.ciphertextLength() + WRAPPING;
    return new RawKey(set, isWrapped ? Der.unwrap(content) : content);
  }

  @Override
  public RawKey readPrivate(KeyInfo info, List<ParameterSet> sets)
      throws IOException, InvalidKeySpecException {
    info.requireNoParameters();
    return new RawKey(set, Der.unwrap(info.content()));
  }
}
