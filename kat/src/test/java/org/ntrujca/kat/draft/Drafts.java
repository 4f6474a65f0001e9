package org.ntrujca.kat.draft;

import java.security.GeneralSecurityException;
import java.util.HexFormat;
import org.ntrujca.family.sves.draft.DraftSet;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.kat.Backend;
import org.ntrujca.kat.Providers;
import org.ntrujca.testkit.Vector;
import org.ntrujca.testkit.Vectors;

/** The known answers of the draft sets, and their keys. */
final class Drafts {
  private Drafts() {}

  static Vector firstOf(String draftName) {
    return Vectors.of("p1363-draft", draftName).get(0);
  }

  static byte[] rawPrivate(Vector vector) {
    return HexFormat.of().parseHex(vector.text("F") + vector.text("g"));
  }

  static NtruPrivateKey privateKey(Backend backend, Vector vector) throws GeneralSecurityException {
    return (NtruPrivateKey)
        Providers.importPrivate(backend, DraftSet.PREFIX + vector.set(), rawPrivate(vector), null);
  }
}
