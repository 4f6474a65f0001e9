package org.ntrujca.scheme.sntrup;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.ntrujca.kernel.Pool;
import org.ntrujca.params.SntrupSet;

class WorkspaceTest {
  private final Pool<Workspace> pool = Sntrup.of(SntrupSet.ALL.get(0)).workspaces;

  @Test
  void aWorkspaceIsLentAgainOnlyAfterItsLoanHasEnded() {
    pool.take().close();
    Workspace first = pool.take();
    assertThat(pool.take()).isNotSameAs(first);
    first.close();
    assertThat(pool.take()).isSameAs(first);
  }

  @Test
  void theEndOfALoanWipesEveryPolynomial() {
    Workspace work = pool.take();
    List<short[]> polynomials = List.of(work.small, work.digits, work.scratch);
    polynomials.forEach(polynomial -> Arrays.fill(polynomial, (short) 1));
    work.close();
    polynomials.forEach(polynomial -> assertThat(polynomial).containsOnly(0));
  }
}
