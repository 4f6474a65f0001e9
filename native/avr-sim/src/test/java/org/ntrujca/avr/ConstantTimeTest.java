package org.ntrujca.avr;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ntrujca.Ntru;
import org.ntrujca.avr.Reply.Status;
import org.ntrujca.support.Seeded;
import org.ntrujca.support.Vector;

class ConstantTimeTest {
  private static final int SHA256_BLOCK_BYTES = 64;

  @OnEveryChip
  void encryptsAlikeWhateverTheKeyMessageAndSalt(Chip chip) throws GeneralSecurityException {
    SecureRandom random = Seeded.random(chip.set().hashCode());
    List<Request> requests = new ArrayList<>();
    chip.validVectors().forEach(vector -> requests.add(Request.encrypt(vector)));
    for (int length : telltaleLengths(chip)) {
      requests.add(
          Request.encrypt(
              Server.withFreshKeys(chip, random).publicKey(),
              Seeded.bytes(random, length),
              Seeded.bytes(random, Chip.SALT_BYTES)));
    }

    assertIndistinguishable(without(Status.RETRY, chip.run(requests)), Status.OK);
    assertIndistinguishable(without(Status.RETRY, chip.run(fromFlash(requests))), Status.OK);
  }

  @OnEveryChip
  void decryptsAlikeWhateverTheKeyMessageAndFailedCheck(Chip chip) throws GeneralSecurityException {
    SecureRandom random = Seeded.random(chip.set().hashCode());
    List<Request> requests = new ArrayList<>();
    chip.vectors().forEach(vector -> requests.add(Request.decrypt(vector)));
    requests.addAll(nonsense(chip, random));
    for (int length : telltaleLengths(chip)) {
      Server server = Server.withFreshKeys(chip, random);
      byte[] message = Seeded.bytes(random, length);
      byte[] ciphertext = Ntru.encrypt(server.keys().getPublic(), message, random);
      requests.add(Request.decrypt(server.privateKey(), ciphertext));
    }

    for (List<Request> batch : List.of(requests, fromFlash(requests))) {
      List<Reply> replies = without(Status.BAD_LENGTH, chip.run(batch));

      assertIndistinguishable(replies, Status.OK, Status.REJECTED);
      assertThat(replies)
          .filteredOn(reply -> reply.status() == Status.OK)
          .hasSize(chip.validVectors().size() + telltaleLengths(chip).length);
    }
  }

  @OnEveryChip
  void drawsSaltsAlikeWhateverTheSeed(Chip chip) {
    SecureRandom random = Seeded.random(chip.set().hashCode());
    List<Request> requests =
        Stream.generate(() -> Request.drawSalt(Seeded.bytes(random, Chip.SALT_BYTES)))
            .limit(6)
            .toList();

    assertIndistinguishable(chip.run(requests), Status.OK);
  }

  private static List<Request> fromFlash(List<Request> requests) {
    return requests.stream().map(Request::fromFlash).toList();
  }

  /** The extremes, and those on both sides of where the seed of r needs one more SHA-256 block. */
  private static int[] telltaleLengths(Chip chip) {
    int hashedKeyBytes =
        switch (chip.degree()) {
          case 443 -> 16;
          case 587 -> 24;
          default -> 32;
        };
    int oidBytes = 3;
    int paddingBytes = 9;
    int rest = oidBytes + Chip.SALT_BYTES + hashedKeyBytes + paddingBytes;
    int max = chip.parameters().maxMessageLength();
    return IntStream.rangeClosed(0, max)
        .filter(length -> length % max == 0 || (length + rest) % SHA256_BLOCK_BYTES <= 1)
        .toArray();
  }

  /** Ciphertexts that fail many checks at once. */
  private static List<Request> nonsense(Chip chip, SecureRandom random) {
    Vector vector = chip.validVectors().get(0);
    int length = chip.parameters().ciphertextLength();
    byte[] ones = new byte[length];
    Arrays.fill(ones, (byte) 0xff);
    return List.of(
        Request.decrypt(vector.bytes("sk"), new byte[length]),
        Request.decrypt(vector.bytes("sk"), ones),
        Request.decrypt(vector.bytes("sk"), Seeded.bytes(random, length)));
  }

  private static List<Reply> without(Status publicOutcome, List<Reply> replies) {
    return replies.stream().filter(reply -> reply.status() != publicOutcome).toList();
  }

  /** The same cycles and instructions, and a stack that shows nothing but the status afterwards. */
  private static void assertIndistinguishable(List<Reply> replies, Status... outcomes) {
    assertThat(replies).hasSizeGreaterThan(5).extracting(Reply::status).containsOnly(outcomes);
    assertThat(replies).extracting(Reply::cycles).containsOnly(replies.get(0).cycles());
    assertThat(replies).extracting(Reply::path).containsOnly(replies.get(0).path());
    for (List<Reply> alike : replies.stream().collect(groupingBy(Reply::status)).values()) {
      assertThat(alike).extracting(Reply::residue).containsOnly(alike.get(0).residue());
    }
  }
}
