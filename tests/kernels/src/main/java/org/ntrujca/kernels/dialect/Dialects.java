package org.ntrujca.kernels.dialect;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.family.sves.dialect.DialectSet;
import org.ntrujca.family.sves.dialect.DialectSet.Library;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Providers;
import org.ntrujca.support.Seeded;
import org.ntrujca.support.Vector;
import org.ntrujca.support.Vectors;

/** The dialects' sets and known answers. */
public final class Dialects {
  private static final Map<String, String> FOLDER_OF_PREFIX =
      Map.of("libntru-", "libntru", "bc-", "bc-legacy", "sf-", "sf-ntru");

  private Dialects() {}

  public static DialectSet set(String name) {
    return (DialectSet) ParameterSets.named(name);
  }

  public static List<DialectSet> setsOf(Library library) {
    return DialectSet.ALL.stream().filter(set -> set.library() == library).toList();
  }

  /** The set's name in its own library. */
  public static String ownName(DialectSet set) {
    return set.name().substring(set.name().indexOf('-') + 1);
  }

  /** Every record of every file, under our name for its set. */
  public static List<Vector> vectors() {
    List<Vector> vectors = new ArrayList<>();
    for (String prefix : FOLDER_OF_PREFIX.keySet().stream().sorted().toList()) {
      for (Vector vector : Vectors.of(folder(prefix))) {
        vectors.add(vector.renamed(prefix + vector.set()));
      }
    }
    return vectors;
  }

  /** The first record of a set, which is valid. */
  public static Vector vector(String name) {
    DialectSet set = set(name);
    String prefix = name.substring(0, name.indexOf('-') + 1);
    return Vectors.of(folder(prefix), ownName(set)).get(0).renamed(name);
  }

  public static PrivateKey privateKey(Backend backend, Vector vector)
      throws GeneralSecurityException {
    return Providers.importPrivate(backend, vector.set(), vector.bytes("sk"), vector.bytes("pk"));
  }

  /** Random bytes, but for the last bit, which two sets cannot carry. */
  public static byte[] message(int length) {
    byte[] message = Seeded.bytes(length);
    if (length > 0) {
      message[length - 1] &= 0x7f;
    }
    return message;
  }

  private static String folder(String prefix) {
    return Objects.requireNonNull(FOLDER_OF_PREFIX.get(prefix), prefix);
  }
}
