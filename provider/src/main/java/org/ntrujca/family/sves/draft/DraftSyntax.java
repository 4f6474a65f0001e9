package org.ntrujca.family.sves.draft;

import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import org.ntrujca.encoding.Der;
import org.ntrujca.encoding.KeyInfo;
import org.ntrujca.scheme.KeySyntax;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.scheme.RawKey;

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
  public String oid() {
    return Der.OWN_ARC + ".1";
  }

  @Override
  public KeyInfo writePublic(RawKey key) {
    DraftSet set = (DraftSet) key.set();
    return new KeyInfo(oid(), new Der.Named(set.draftName(), List.of(key.bytes())).encode());
  }

  @Override
  public KeyInfo writePrivate(RawKey key) {
    DraftSet set = (DraftSet) key.set();
    Der.Named fields = new Der.Named(set.draftName(), Der.split(key.bytes(), lengthsOfParts(set)));
    try {
      return new KeyInfo(oid(), fields.encode());
    } finally {
      fields.wipe();
    }
  }

  @Override
  public RawKey readPublic(KeyInfo info, List<ParameterSet> sets)
      throws IOException, InvalidKeySpecException {
    info.requireNoParameters();
    Der.Named fields = Der.readNamed(info.content(), 1, 1);
    return new RawKey(setNamed(fields.name()), fields.parts().get(0));
  }

  @Override
  public RawKey readPrivate(KeyInfo info, List<ParameterSet> sets)
      throws IOException, InvalidKeySpecException {
    info.requireNoParameters();
    Der.Named fields = Der.readNamed(info.content(), 2, 2);
    try {
      DraftSet set = setNamed(fields.name());
      return new RawKey(set, Der.join(fields.parts(), lengthsOfParts(set)));
    } finally {
      fields.wipe();
    }
  }

  private static int[] lengthsOfParts(DraftSet set) {
    return new int[] {set.encodedFLength(), set.encodedGLength()};
  }

  private static DraftSet setNamed(String name) throws InvalidKeySpecException {
    for (DraftSet set : DraftSet.ALL) {
      if (set.draftName().equalsIgnoreCase(name)) {
        return set;
      }
    }
    throw new InvalidKeySpecException(ParameterSet.describeUnknown(name) + " in a draft key");
  }
}
