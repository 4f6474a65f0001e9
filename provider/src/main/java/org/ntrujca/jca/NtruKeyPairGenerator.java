package org.ntrujca.jca;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.KeyPairGeneratorSpi;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.NamedParameterSpec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ntrujca.params.Algorithm;
import org.ntrujca.params.ParameterSet;
import org.ntrujca.params.ParameterSets;

/**
 * Generates keys. Only a name selects a set that is not standard; a default or a size never does.
 */
final class NtruKeyPairGenerator extends KeyPairGeneratorSpi {
  /** The sets that a size selects, the default first. */
  private static final List<String> SVES_BY_SIZE = List.of("ees743ep1", "ees443ep1", "ees587ep1");

  private static final List<String> SNTRUP_BY_SIZE =
      List.of("sntrup761", "sntrup653", "sntrup857", "sntrup953", "sntrup1013", "sntrup1277");

  private final Scope scope;
  private final MultiplierChoice choice;
  private ParameterSet set;
  private @Nullable SecureRandom random;

  NtruKeyPairGenerator(Scope scope, MultiplierChoice choice) {
    this.scope = scope;
    this.choice = choice;
    this.set = setsBySize(scope).get(0);
  }

  @Override
  public void initialize(int size, @Nullable SecureRandom random) {
    List<ParameterSet> sets = setsBySize(scope);
    for (ParameterSet candidate : sets) {
      if (candidate.ring().n() == size) {
        this.set = candidate;
        this.random = random;
        return;
      }
    }
    List<Integer> sizes = sets.stream().map(each -> each.ring().n()).sorted().toList();
    throw new InvalidParameterException(
        "The key size is the ring's degree, one of " + sizes + ", not " + size);
  }

  @Override
  public void initialize(@Nullable AlgorithmParameterSpec params, @Nullable SecureRandom random)
      throws InvalidAlgorithmParameterException {
    if (!(params instanceof NamedParameterSpec named)) {
      throw new InvalidAlgorithmParameterException(
          "A parameter set is a NamedParameterSpec, not "
              + (params == null ? "null" : params.getClass().getName()));
    }
    ParameterSet found = ParameterSets.find(named.getName()).orElse(null);
    if (found == null) {
      throw new InvalidAlgorithmParameterException(ParameterSets.describeUnknown(named.getName()));
    }
    if (!scope.includes(found)) {
      throw new InvalidAlgorithmParameterException(scope.refusal(found));
    }
    this.set = found;
    this.random = random;
  }

  @Override
  public KeyPair generateKeyPair() {
    return Keys.generate(set, choice, random);
  }

  private static List<ParameterSet> setsBySize(Scope scope) {
    if (scope.only() != null) {
      return List.of(scope.only());
    }
    List<ParameterSet> sets = new ArrayList<>();
    for (String name : scope.algorithm() == Algorithm.SNTRUP ? SNTRUP_BY_SIZE : SVES_BY_SIZE) {
      sets.add(ParameterSets.named(name));
    }
    return sets;
  }
}
