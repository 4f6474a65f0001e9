package org.ntrujca.scheme.sntrup;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.ntrujca.params.SntrupSet;

class WorkspaceTest {
  private final Workspace.Pool pool = new Workspace.Pool(SntrupSet.ALL.get(0));

  @Test
  void aWorkspaceIsLentAgainOnlyAfterItsLoanHasEnded() {
    pool.borrow().close();
    Workspace first = pool.borrow();
    assertThat(pool.borrow()).isNotSameAs(first);
    first.close();
    assertThat(pool.borrow()).isSameAs(first);
  }

  @Test
  void theEndOfALoanWipesEveryPolynomial() {
    Workspace work = pool.borrow();
    List<short[]> polynomials = List.of(work.small, work.digits, work.scratch);
    polynomials.forEach(polynomial -> Arrays.fill(polynomial, (short) 1));
    work.close();
    polynomials.forEach(polynomial -> assertThat(polynomial).containsOnly(0));
  }
}
