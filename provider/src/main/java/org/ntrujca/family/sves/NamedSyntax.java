package org.ntrujca.family.sves;

import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import org.ntrujca.encoding.Der;
import org.ntrujca.encoding.KeyInfo;
import org.ntrujca.scheme.KeySyntax;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.scheme.RawKey;

/**
 * For sets with no ASN.1 of their own: {@code SEQUENCE { IA5String set, OCTET STRING raw }}. A
 * private key that lacks h adds {@code OCTET STRING rawPublic}.
 */
public final class NamedSyntax implements KeySyntax {
  @Override
  public String oid() {
    return Der.OWN_ARC + ".2";
  }

  @Override
  public KeyInfo writePublic(RawKey key) {
    return write(key);
  }

  @Override
  public KeyInfo writePrivate(RawKey key) {
    return write(key);
  }

  @Override
  public RawKey readPublic(KeyInfo info, List<ParameterSet> sets)
      throws IOException, InvalidKeySpecException {
    return read(info, 1, sets);
  }

  @Override
  public RawKey readPrivate(KeyInfo info, List<ParameterSet> sets)
      throws IOException, InvalidKeySpecException {
    return read(info, 2, sets);
  }

  private KeyInfo write(RawKey key) {
    List<byte[]> parts =
        key.publicBytes() == null ? List.of(key.bytes()) : List.of(key.bytes(), key.publicBytes());
    return new KeyInfo(oid(), new Der.Named(key.set().name(), parts).encode());
  }

  private static RawKey read(KeyInfo info, int mostParts, List<ParameterSet> sets)
      throws IOException, InvalidKeySpecException {
    info.requireNoParameters();
    Der.Named key = Der.readNamed(info.content(), 1, mostParts);
    for (ParameterSet set : sets) {
      if (set.name().equalsIgnoreCase(key.name())) {
        List<byte[]> parts = key.parts();
        return new RawKey(set, parts.get(0), parts.size() > 1 ? parts.get(1) : null);
      }
    }
    key.wipe();
    throw new InvalidKeySpecException(
        ParameterSet.describeUnknown(key.name()) + " for a key with this identifier");
  }
}
