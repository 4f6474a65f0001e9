package org.ntrujca.avr;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.avr.Reply.Status;
import org.ntrujca.support.Seeded;
import org.ntrujca.support.Vector;

class KnownAnswerTest {
  @ParameterizedTest(name = "{0}")
  @MethodSource("org.ntrujca.avr.Chip#all")
  @ExtendWith(Toolchain.class)
  void encryptsAsTheReferenceDoes(Chip chip) {
    List<Vector> vectors = chip.validVectors();

    assertThat(chip.run(vectors.stream().map(Request::encrypt).toList()))
        .isNotEmpty()
        .map(Reply::result)
        .containsExactlyElementsOf(vectors.stream().map(vector -> vector.bytes("ct")).toList());
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("org.ntrujca.avr.Chip#all")
  @ExtendWith(Toolchain.class)
  void decryptsToTheMessageFollowedByZeros(Chip chip) {
    for (Vector vector : chip.validVectors()) {
      Reply reply = chip.run(Request.decrypt(vector));
      assertThat(reply.status()).isEqualTo(Status.OK);
      assertThat(reply.result()).isEqualTo(vector.bytes("msg"));
      assertThat(reply.output())
          .isEqualTo(Arrays.copyOf(vector.bytes("msg"), chip.parameters().maxMessageLength()));
    }
  }

  @OnEveryChip
  void refusesEveryInvalidCiphertextAndReleasesNothing(Chip chip) {
    assertThat(chip.vectors())
        .filteredOn(vector -> !vector.isValid())
        .isNotEmpty()
        .allSatisfy(
            vector -> {
              Reply reply = chip.run(Request.decrypt(vector));
              boolean wrongLength = vector.text("why").startsWith("C1");
              assertThat(reply.status())
                  .isEqualTo(wrongLength ? Status.BAD_LENGTH : Status.REJECTED);
              assertThat(reply.result()).isEmpty();
              assertThat(reply.output()).containsOnly(0);
            });
  }

  /** Adding 12 keeps m' (modulo 3) and the mask (modulo 4), so only the last check can see it. */
  @OnEveryChip
  void comparesTheCoefficientsAtBothEndsOfTheBlinding(Chip chip) {
    Vector vector = chip.validVectors().get(0);
    int n = chip.degree();
    List<Request> changed =
        IntStream.of(0, 1, 2, 3, n - 4, n - 3, n - 2, n - 1)
            .mapToObj(index -> Packed.addToCoefficient(vector.bytes("ct"), index, 12))
            .map(ciphertext -> Request.decrypt(vector.bytes("sk"), ciphertext))
            .toList();

    assertThat(chip.run(changed)).extracting(Reply::status).containsOnly(Status.REJECTED);
  }

  /** The vectors of ees587ep1 have no retry. */
  @ParameterizedTest
  @CsvSource({"ees443ep1, c", "ees443ep1, asm", "ees743ep1, c", "ees743ep1, asm"})
  @ExtendWith(Toolchain.class)
  void asksForAnotherSaltWhereTheReferenceDrewOne(String set, String variant) {
    Chip chip = new Chip(set, variant);
    Vector vector = chip.vectors().stream().filter(v -> v.has("rejected")).findAny().orElseThrow();
    byte[] salt = Arrays.copyOf(vector.bytes("rejected"), Chip.SALT_BYTES);

    Reply reply = chip.run(Request.encrypt(vector.bytes("pk"), vector.bytes("msg"), salt));

    // The harness fails by itself if a ciphertext was written.
    assertThat(reply.status()).isEqualTo(Status.RETRY);
  }

  @OnEachMcu
  void theOutputMayLieOverAnyInput(Chip chip) {
    Vector vector = chip.validVectors().get(1);
    Request encrypt = Request.encrypt(vector);
    Request decrypt = Request.decrypt(vector);

    assertThat(
            chip.run(
                List.of(
                    encrypt.with("output=message"),
                    encrypt.with("output=salt"),
                    encrypt.with("output=key"))))
        .map(Reply::result)
        .containsOnly(vector.bytes("ct"));
    assertThat(chip.run(List.of(decrypt.with("output=ciphertext"), decrypt.with("output=key"))))
        .map(Reply::result)
        .containsOnly(vector.bytes("msg"));
  }

  @OnEveryChip
  void drawsASaltAndTheNextSeedFromTheHashStream(Chip chip) throws NoSuchAlgorithmException {
    byte[] seed = Seeded.bytes(Seeded.random(1), Chip.SALT_BYTES);
    MessageDigest sha256 = MessageDigest.getInstance("SHA-256");
    byte[] z = sha256.digest(seed);
    ByteBuffer saltAndSeed = ByteBuffer.allocate(2 * Chip.SALT_BYTES);
    for (int counter = 0; counter < 2; counter++) {
      saltAndSeed.put(sha256.digest(ByteBuffer.allocate(36).put(z).putInt(counter).array()));
    }

    assertThat(chip.run(Request.drawSalt(seed)).result()).isEqualTo(saltAndSeed.array());
  }
}
