package org.ntrujca.jca;

import java.security.spec.InvalidKeySpecException;
import java.security.spec.NamedParameterSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.scheme.MissingPublicHalfException;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.scheme.RawKey;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.spec.NtruPublicKeySpec;

/** Adds to the refusal of a raw key the other sets that would have taken it. */
final class FittingSets {
  private FittingSets() {}

  private interface Import {
    void attempt(ParameterSet set) throws InvalidKeySpecException;
  }

  static InvalidKeySpecException explain(InvalidKeySpecException refusal, NtruPublicKeySpec spec) {
    byte[] raw = spec.getEncoded();
    return explain(refusal, spec.getParams(), set -> Keys.importPublic(new RawKey(set, raw)));
  }

  static InvalidKeySpecException explain(
      InvalidKeySpecException refusal, NtruPrivateKeySpec spec, MultiplierChoice choice) {
    byte[] rawPublic = spec.getPublicEncoded();
    return explain(
        refusal,
        spec.getParams(),
        set -> Keys.importPrivate(new RawKey(set, spec.getEncoded(), rawPublic), choice).destroy());
  }

  private static InvalidKeySpecException explain(
      InvalidKeySpecException refusal, NamedParameterSpec given, Import importer) {
    List<String> fitting = new ArrayList<>();
    for (ParameterSet set : ParameterSets.all()) {
      if (!set.name().equalsIgnoreCase(given.getName())) {
        describeFit(set, importer).ifPresent(fitting::add);
      }
    }
    return fitting.isEmpty()
        ? refusal
        : new InvalidKeySpecException(
            refusal.getMessage() + ". It does fit " + String.join(", ", fitting));
  }

  private static Optional<String> describeFit(ParameterSet set, Import importer) {
    try {
      importer.attempt(set);
      return Optional.of(set.name());
    } catch (MissingPublicHalfException e) {
      return Optional.of(set.name() + " (which also needs its public half)");
    } catch (InvalidKeySpecException e) {
      return Optional.empty();
    }
  }
}
