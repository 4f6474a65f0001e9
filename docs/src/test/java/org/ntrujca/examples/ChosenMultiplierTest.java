package org.ntrujca.examples;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ChosenMultiplierTest {
  @Test
  void theDefaultMultiplierReadsWhatAnotherWrote() throws Exception {
    assertThat(ChosenMultiplier.roundTrip(new byte[] {1, 2, 3})).containsExactly(1, 2, 3);
  }
}
