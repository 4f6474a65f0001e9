package org.ntrujca.kernels.schemes;

import java.security.GeneralSecurityException;
import java.util.HexFormat;
import org.ntrujca.family.sves.draft.DraftSet;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Providers;
import org.ntrujca.support.Vector;
import org.ntrujca.support.Vectors;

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
