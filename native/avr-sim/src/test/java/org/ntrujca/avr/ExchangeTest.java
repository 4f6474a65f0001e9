package org.ntrujca.avr;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.security.SecureRandom;
import org.ntrujca.Ntru;
import org.ntrujca.avr.Reply.Status;
import org.ntrujca.spec.NtruPublicKeySpec;
import org.ntrujca.support.ReplayRandom;
import org.ntrujca.support.Seeded;

class ExchangeTest {
  private static final int KEYS = 5;

  @OnEveryChip
  void decryptsWhatTheProviderEncrypts(Chip chip) throws GeneralSecurityException {
    SecureRandom random = new SecureRandom();
    for (int i = 0; i < KEYS; i++) {
      Server server = Server.withFreshKeys(chip, random);
      byte[] message = message(chip, i, random);
      Request request =
          Request.decrypt(server.privateKey(), Ntru.encrypt(server.keys().getPublic(), message));

      Reply reply = chip.run(request);

      assertThat(reply.status()).as(request.line()).isEqualTo(Status.OK);
      assertThat(reply.result()).as(request.line()).isEqualTo(message);
    }
  }

  @OnEveryChip
  void encryptsWhatTheProviderDecrypts(Chip chip) throws GeneralSecurityException {
    SecureRandom random = new SecureRandom();
    for (int i = 0; i < KEYS; i++) {
      Server server = Server.withFreshKeys(chip, random);
      byte[] message = message(chip, i, random);

      byte[] ciphertext = chip.encrypt(server.publicKey(), message, random);

      assertThat(Ntru.decrypt(server.keys().getPrivate(), ciphertext)).isEqualTo(message);
    }
  }

  /** Such coefficients carry and borrow as often as any can, which is what the guard bits take. */
  @OnEveryChip
  void agreesWithTheProviderOnAKeyOfExtremeCoefficients(Chip chip) throws GeneralSecurityException {
    SecureRandom random = Seeded.random(chip.set().hashCode());
    byte[] raw = chip.validVectors().get(0).bytes("pk");
    for (int i = 0; i < chip.degree(); i++) {
      int firstBit = 8 * Chip.KEY_HEADER_BYTES + i * Packed.COEFFICIENT_BITS;
      int extreme = random.nextInt(4) == 0 ? 0 : 2047;
      // The provider refuses a key unless over a third of its coefficients are distinct.
      int coefficient = i <= chip.degree() / 3 ? 2047 - i : extreme;
      raw = Packed.with(raw, firstBit, Packed.COEFFICIENT_BITS, coefficient);
    }
    PublicKey key =
        Server.keyFactory().generatePublic(new NtruPublicKeySpec(chip.parameters(), raw));
    byte[] message = message(chip, 1, random);
    byte[] salt = Seeded.bytes(random, Chip.SALT_BYTES);

    assertThat(chip.run(Request.encrypt(raw, message, salt)).result())
        .isEqualTo(Ntru.encrypt(key, message, new ReplayRandom(salt)));
  }

  /** The lengths go from none to the most. */
  private static byte[] message(Chip chip, int number, SecureRandom random) {
    return Seeded.bytes(random, chip.parameters().maxMessageLength() * number / (KEYS - 1));
  }
}
