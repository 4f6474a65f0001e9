package org.ntrujca.jca;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.KeyPairGeneratorSpi;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.NamedParameterSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ntrujca.scheme.ParameterSet;

/**
 * Generates keys. Only a name selects a set that is not standard; a default or a size never does.
 */
public class NtruKeyPairGenerator extends KeyPairGeneratorSpi {
  private final Scope scope;
  private final MultiplierChoice choice;
  private ParameterSet set;
  private @Nullable SecureRandom random;

  NtruKeyPairGenerator(Scope scope, MultiplierChoice choice) {
    this(scope, scope.setsBySize().get(0), choice);
  }

  protected NtruKeyPairGenerator(Scope scope, ParameterSet byDefault, MultiplierChoice choice) {
    this.scope = scope;
    this.choice = choice;
    this.set = byDefault;
  }

  @Override
  public void initialize(int size, @Nullable SecureRandom random) {
    List<ParameterSet> sets = scope.setsBySize();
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
    this.set = scope.setNamed(named.getName(), InvalidAlgorithmParameterException::new);
    this.random = random;
  }

  @Override
  public KeyPair generateKeyPair() {
    return KeyPairs.generate(set, choice, random);
  }
}
