package org.ntrujca.avr;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.ntrujca.avr.Reply.Status;
import org.ntrujca.support.Vector;

/**
 * Two calls with different secrets must leave the same stack behind, however they are interrupted.
 */
class InterruptTest {
  @OnEachMcu
  void aTimerChangesNoAnswerAndLeavesNoSecret(Chip chip) {
    assertNoTrace(chip, "interrupts=1009");
  }

  @OnEveryChip
  void theDeepestHandlerAllowedLeavesNoSecretThoughItFollowsEveryInstruction(Chip chip) {
    assertNoTrace(chip, "spill=" + chip.macro("NTRU_INTERRUPT_STACK_BYTES"));
  }

  @OnEachMcu
  void interruptsStayEnabledDuringACall(Chip chip) {
    Request request = Request.decrypt(chip.validVectors().get(1));
    int period = 1009;
    int cyclesToSaveAndRestoreTheRegisters = 4 * 32;

    List<Reply> replies = chip.run(List.of(request, request.with("interrupts", period)));

    long quiet = replies.get(0).cycles();
    assertThat(replies.get(1).cycles() - quiet)
        .isGreaterThan(quiet / period * cyclesToSaveAndRestoreTheRegisters);
  }

  private static void assertNoTrace(Chip chip, String setting) {
    Vector one = chip.validVectors().get(1);
    Vector other = chip.validVectors().get(2);
    for (Call call : Call.values()) {
      List<Reply> replies =
          chip.run(
              List.of(
                  call.request(one),
                  call.request(one).with(setting),
                  call.request(other).with(setting)));

      assertThat(replies).extracting(Reply::status).containsOnly(Status.OK);
      assertThat(replies.get(1).result()).isEqualTo(replies.get(0).result());
      assertThat(replies.get(1).residue()).as("%s", call).isEqualTo(replies.get(2).residue());
    }
  }
}
