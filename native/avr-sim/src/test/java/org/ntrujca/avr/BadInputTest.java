package org.ntrujca.avr;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ntrujca.avr.Reply.Status;
import org.ntrujca.support.Vector;

class BadInputTest {
  @OnEveryChip
  void refusesAMessageThatIsTooLong(Chip chip) {
    Vector vector = chip.validVectors().get(0);
    byte[] message = new byte[chip.parameters().maxMessageLength() + 1];

    Reply reply = chip.run(Request.encrypt(vector.bytes("pk"), message, vector.bytes("salt")));

    assertThat(reply.status()).isEqualTo(Status.BAD_LENGTH);
  }

  @OnEveryChip
  void refusesMalformedPublicKeys(Chip chip) {
    Vector vector = chip.validVectors().get(0);
    List<byte[]> keys = damagedCopies(chip, vector.bytes("pk"));
    keys.add(vector.bytes("sk"));

    assertThat(keys)
        .map(key -> Request.encrypt(key, vector.bytes("msg"), vector.bytes("salt")))
        .flatMap(request -> chip.run(List.of(request, request.fromFlash())))
        .extracting(Reply::status)
        .containsOnly(Status.BAD_KEY);
  }

  @OnEveryChip
  void refusesMalformedPrivateKeys(Chip chip) {
    Vector vector = chip.validVectors().get(0);
    byte[] sound = vector.bytes("sk");
    int indexBits = Integer.SIZE - Integer.numberOfLeadingZeros(chip.degree());
    List<byte[]> keys = damagedCopies(chip, sound);
    keys.add(vector.bytes("pk"));
    keys.add(Packed.with(sound, 8 * vector.bytes("pk").length, indexBits, chip.degree()));

    assertThat(keys)
        .map(key -> Request.decrypt(key, vector.bytes("ct")))
        .flatMap(request -> chip.run(List.of(request, request.fromFlash())))
        .allSatisfy(
            reply -> {
              assertThat(reply.status()).isEqualTo(Status.BAD_KEY);
              assertThat(reply.result()).isEmpty();
              assertThat(reply.output()).containsOnly(0);
            });
  }

  @OnEveryChip
  void acceptsTheTagThatNamesTheIndexForm(Chip chip) {
    Vector vector = chip.validVectors().get(1);
    byte[] key = Packed.with(vector.bytes("sk"), 0, 8, 0xff);

    assertThat(chip.run(Request.decrypt(key, vector.bytes("ct"))).result())
        .isEqualTo(vector.bytes("msg"));
  }

  /** Wrong lengths, each byte of the header changed, a spare bit set, and h = 0. */
  private static List<byte[]> damagedCopies(Chip chip, byte[] key) {
    int endOfH = Chip.KEY_HEADER_BYTES + chip.parameters().ciphertextLength();
    List<byte[]> keys = new ArrayList<>();
    for (int length : new int[] {0, key.length - 1, key.length + 1}) {
      keys.add(Arrays.copyOf(key, length));
    }
    for (int i = 0; i < Chip.KEY_HEADER_BYTES; i++) {
      keys.add(Packed.with(key, 8 * i, 8, key[i] + 1));
    }
    keys.add(Packed.with(key, 8 * endOfH - 1, 1, 1));
    byte[] blank = key.clone();
    Arrays.fill(blank, Chip.KEY_HEADER_BYTES, endOfH, (byte) 0);
    keys.add(blank);
    return keys;
  }
}
