package org.ntrujca.kat.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import org.junit.jupiter.api.Test;
import org.ntrujca.family.sves.dialect.DialectSet;
import org.ntrujca.kat.SvesVectorsContract;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.dialect.Dialects;
import org.ntrujca.support.Vector;

/** The outputs of the three libraries. */
class DialectVectorsTest extends SvesVectorsContract {
  DialectVectorsTest() {
    super(Dialects.vectors());
  }

  @Override
  protected PrivateKey privateKey(Backend backend, Vector vector) throws GeneralSecurityException {
    return Dialects.privateKey(backend, vector);
  }

  @Test
  void everySetHasVectors() {
    assertThat(vectors.stream().map(Vector::set).distinct())
        .hasSize(35)
        .containsExactlyInAnyOrderElementsOf(
            DialectSet.ALL.stream().map(DialectSet::name).toList());
  }
}
