package org.ntrujca.scheme;

import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import org.ntrujca.encoding.KeyInfo;

/**
 * How the keys of one object identifier fill the two standard key structures. Whatever a reader
 * throws, checked or not, is reported as malformed input.
 */
public interface KeySyntax {
  String oid();

  KeyInfo writePublic(RawKey key);

  /** The content is a new array, which the caller wipes. */
  KeyInfo writePrivate(RawKey key);

  /** Takes the sets that have this identifier, to find the key's own among them. */
  RawKey readPublic(KeyInfo info, List<ParameterSet> sets)
      throws IOException, InvalidKeySpecException;

  /** The result shares no array with the content, which the caller wipes. */
  RawKey readPrivate(KeyInfo info, List<ParameterSet> sets)
      throws IOException, InvalidKeySpecException;
}
