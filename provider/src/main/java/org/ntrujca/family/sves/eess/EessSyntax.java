package org.ntrujca.family.sves.eess;

import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import org.ntrujca.encoding.Der;
import org.ntrujca.encoding.KeyInfo;
import org.ntrujca.scheme.KeySyntax;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.scheme.RawKey;

/** The reference library's public key, and a private key after its pattern. */
final class EessSyntax implements KeySyntax {
  /** The parameters are an identifier in this arc, which ends in the set's own number. */
  private static final String ARC_OF_SETS = "1.3.6.1.4.1.8342.1.1.2.";

  @Override
  public String oid() {
    return "1.3.6.1.4.1.8342.1.1.1.1";
  }

  @Override
  public KeyInfo writePublic(RawKey key) {
    EessSet set = (EessSet) key.set();
    return write(set, set.packedKeyOf(key.bytes()));
  }

  @Override
  public KeyInfo writePrivate(RawKey key) {
    return write((EessSet) key.set(), key.bytes());
  }

  @Override
  public RawKey readPublic(KeyInfo info, List<ParameterSet> sets)
      throws IOException, InvalidKeySpecException {
    EessSet set = setOf(info, sets);
    return new RawKey(set, set.publicBlob(Der.unwrap(info.content())));
  }

  @Override
  public RawKey readPrivate(KeyInfo info, List<ParameterSet> sets)
      throws IOException, InvalidKeySpecException {
    return new RawKey(setOf(info, sets), Der.unwrap(info.content()));
  }

  private KeyInfo write(EessSet set, byte[] octets) {
    return new KeyInfo(oid(), ARC_OF_SETS + set.arc(), Der.wrap(octets), null);
  }

  private static EessSet setOf(KeyInfo info, List<ParameterSet> sets)
      throws InvalidKeySpecException {
    String parameters = info.parameters();
    if (parameters != null && parameters.startsWith(ARC_OF_SETS)) {
      String arc = parameters.substring(ARC_OF_SETS.length());
      for (ParameterSet set : sets) {
        if (arc.equals(Integer.toString(((EessSet) set).arc()))) {
          return (EessSet) set;
        }
      }
    }
    throw new InvalidKeySpecException("The key's parameters name no EESS #1 set");
  }
}
