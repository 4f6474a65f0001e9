package org.ntrujca.kat.dialect;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.family.sves.dialect.DialectSet;
import org.ntrujca.family.sves.dialect.DialectSet.Library;
import org.ntrujca.kat.Backend;
import org.ntrujca.kat.Providers;
import org.ntrujca.testkit.Vector;
import org.ntrujca.testkit.Vectors;

/** The dialects' sets and known answers. */
final class Dialects {
  private static final Map<String, String> FOLDER_OF_PREFIX =
      Map.of("libntru-", "libntru", "bc-", "bc-legacy", "sf-", "sf-ntru");

  private Dialects() {}

  static DialectSet set(String name) {
    return (DialectSet) ParameterSets.find(name).orElseThrow();
  }

  static List<DialectSet> setsOf(Library library) {
    return DialectSet.ALL.stream().filter(set -> set.library() == library).toList();
  }

  /** The set's name in its own library. */
  static String ownName(DialectSet set) {
    return set.name().substring(set.name().indexOf('-') + 1);
  }

  /** Every record of every file, under our name for its set. */
  static List<Vector> vectors() {
    List<Vector> vectors = new ArrayList<>();
    for (String prefix : FOLDER_OF_PREFIX.keySet().stream().sorted().toList()) {
      for (Vector vector : Vectors.of(FOLDER_OF_PREFIX.get(prefix))) {
        vectors.add(vector.renamed(prefix + vector.set()));
      }
    }
    return vectors;
  }

  /** The first record of a set, which is valid. */
  static Vector vector(String name) {
    DialectSet set = set(name);
    String prefix = name.substring(0, name.indexOf('-') + 1);
    return Vectors.of(FOLDER_OF_PREFIX.get(prefix), ownName(set)).get(0).renamed(name);
  }

  static PrivateKey privateKey(Backend backend, Vector vector) throws GeneralSecurityException {
    return Providers.importPrivate(backend, vector.set(), vector.bytes("sk"), vector.bytes("pk"));
  }

  /** Random bytes, but for the last bit, which two sets cannot carry. */
  static byte[] message(int length) {
    byte[] message = new byte[length];
    new Random(length).nextBytes(message);
    if (length > 0) {
      message[length - 1] &= 0x7f;
    }
    return message;
  }
}
