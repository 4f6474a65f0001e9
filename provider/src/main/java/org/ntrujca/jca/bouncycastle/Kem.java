package org.ntrujca.jca.bouncycastle;

import java.security.InvalidAlgorithmParameterException;
import java.security.spec.AlgorithmParameterSpec;
import org.bouncycastle.jcajce.spec.KTSParameterSpec;
import org.jspecify.annotations.Nullable;
import org.ntrujca.jca.KemOutput;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.jca.NtruKem;
import org.ntrujca.jca.Scope;
import org.ntrujca.scheme.ParameterSet;

/** Also takes a {@link KTSParameterSpec}, and derives the key as that says. */
final class Kem extends NtruKem {
  Kem(Scope scope, MultiplierChoice choice) {
    super(scope, choice);
  }

  @Override
  protected KemOutput output(@Nullable AlgorithmParameterSpec spec, ParameterSet set)
      throws InvalidAlgorithmParameterException {
    try {
      return spec instanceof KTSParameterSpec
          ? Kdf.output(spec, set.name())
          : super.output(spec, set);
    } catch (LinkageError e) {
      throw OldBcprov.refusal(e);
    }
  }
}
