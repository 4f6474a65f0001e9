package org.ntrujca.avr;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.ntrujca.avr.Reply.Status;

/** The harness fails by itself if a call changes any byte outside its output and its stack. */
class StackTest {
  private static final int UNTOUCHED_LENGTH = 0xffff;

  @OnEachMcu
  void aCallNeedsJustTheRoomThatTheHeaderGivesAboveTheStaticData(Chip chip) {
    assertRoomNeeded(chip, "", 0);
  }

  @OnEachMcu
  void aCallNeedsTheSameRoomAboveTheHeap(Chip chip) {
    assertRoomNeeded(chip, "heap=200", 0);
  }

  @OnEachMcu
  void whileInterruptsAreEnabledACallNeedsRoomForTheirHandlersToo(Chip chip) {
    assertRoomNeeded(chip, "interrupts=60000", chip.macro("NTRU_INTERRUPT_STACK_BYTES"));
  }

  @OnEachMcu
  void aRefusalTakesNoStackButItsReturnAddress(Chip chip) {
    for (Call call : Call.values()) {
      Request request = call.request(chip.validVectors().get(1));

      assertUntouched(chip, call, chip.run(request.with("room", chip.returnAddressBytes())));
    }
  }

  @OnEachMcu
  void aTaskWhoseStackIsInTheHeapIsNotRefused(Chip chip) {
    int room = Call.DECRYPT.stackBytes(chip);
    Request request = Request.decrypt(chip.validVectors().get(1));

    Reply reply = chip.run(request.with("task").with("heap", room).with("room", room));

    assertThat(reply.result()).isEqualTo(chip.validVectors().get(1).bytes("msg"));
  }

  private static void assertRoomNeeded(Chip chip, String setting, int forHandlers) {
    for (Call call : Call.values()) {
      int need = call.stackBytes(chip) + forHandlers;
      Request plain = call.request(chip.validVectors().get(1));
      Request request = plain.with(setting);

      List<Reply> replies =
          chip.run(List.of(plain, request.with("room", need), request.with("room", need - 1)));

      assertThat(replies.get(1).result()).isNotEmpty().isEqualTo(replies.get(0).result());
      assertThat(replies.get(1).number("stack")).as("%s", call).isEqualTo(need);
      assertUntouched(chip, call, replies.get(2));
    }
  }

  private static void assertUntouched(Chip chip, Call call, Reply reply) {
    assertThat(reply.status()).as("%s", call).isEqualTo(Status.NO_STACK);
    assertThat(reply.number("stack")).isEqualTo(chip.returnAddressBytes());
    if (call == Call.DECRYPT || call == Call.DECRYPT_PF) {
      assertThat(reply.number("length")).isEqualTo(UNTOUCHED_LENGTH);
    }
  }
}
