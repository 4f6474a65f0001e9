package org.ntrujca.kernels.schemes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.KeyPair;
import java.util.Arrays;
import java.util.List;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.ntrujca.family.sves.eess.EessSet;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Backends;
import org.ntrujca.kernels.Providers;
import org.ntrujca.support.ReplayRandom;
import org.ntrujca.support.Seeded;
import org.ntrujca.support.Vector;
import org.ntrujca.support.Vectors;

/** What holds of SVES beyond the known answers. */
class SvesPropertiesTest {
  static final List<Backend> KERNELS = Backends.KERNELS;
  static final List<Backend> BACKENDS = List.of(Backend.values());

  @ParameterizedTest
  @FieldSource("KERNELS")
  void everySingleBitChangeOfACiphertextIsRefused(Backend backend) throws Exception {
    KeyPair keys = Providers.generate(backend, "ees743ep1", Seeded.random(1));
    byte[] ciphertext =
        Providers.encrypt(backend, keys.getPublic(), new byte[32], Seeded.random(2));
    Cipher cipher = Cipher.getInstance("NTRUSVES", Providers.of(backend));
    cipher.init(Cipher.DECRYPT_MODE, keys.getPrivate());
    for (int bit = 0; bit < 8 * ciphertext.length; bit++) {
      byte[] changed = ciphertext.clone();
      changed[bit / 8] ^= (byte) (1 << (bit % 8));
      assertThatThrownBy(() -> cipher.doFinal(changed)).isInstanceOf(BadPaddingException.class);
    }
    assertThat(cipher.doFinal(ciphertext)).isEqualTo(new byte[32]);
  }

  @ParameterizedTest
  @FieldSource("KERNELS")
  void messagesOfEveryLengthRoundTripInEverySet(Backend backend) throws Exception {
    for (EessSet set : EessSet.ALL) {
      KeyPair keys = Providers.generate(backend, set.name(), Seeded.random(3));
      for (int length = 0; length <= set.maxMessageLength(); length++) {
        byte[] message = new byte[length];
        Arrays.fill(message, (byte) -length);
        byte[] ciphertext =
            Providers.encrypt(backend, keys.getPublic(), message, Seeded.random(length));
        assertThat(Providers.decrypt(backend, keys.getPrivate(), ciphertext)).isEqualTo(message);
      }
    }
  }

  @ParameterizedTest
  @FieldSource("BACKENDS")
  void theFlatSetGivesTheSameBytesOnEveryMultiplier(Backend backend) throws Exception {
    byte[] message = new byte[106];
    KeyPair expected = Providers.generate(Backend.JAVA, "ntru743-flat", Seeded.random(4));
    byte[] ciphertext =
        Providers.encrypt(Backend.JAVA, expected.getPublic(), message, Seeded.random(5));

    KeyPair keys = Providers.generate(backend, "ntru743-flat", Seeded.random(4));
    assertThat(keys.getPrivate()).isEqualTo(expected.getPrivate());
    assertThat(Providers.encrypt(backend, keys.getPublic(), message, Seeded.random(5)))
        .isEqualTo(ciphertext);
    assertThat(Providers.decrypt(backend, keys.getPrivate(), ciphertext)).isEqualTo(message);
  }

  @Test
  void aSecureRandomThatRepeatsAnUnluckySaltGivesAnErrorAndNoHang() throws Exception {
    Vector vector =
        Vectors.of("eess1", "ees743ep1").stream().filter(v -> v.has("rejected")).findFirst().get();
    byte[][] salts = new byte[500][];
    Arrays.fill(salts, Arrays.copyOf(vector.bytes("rejected"), 32));
    var key = Providers.importPublic(Backend.JAVA, vector.set(), vector.bytes("pk"));
    assertThatThrownBy(
            () ->
                Providers.encrypt(Backend.JAVA, key, vector.bytes("msg"), new ReplayRandom(salts)))
        .isInstanceOf(IllegalBlockSizeException.class)
        .hasMessageContaining("SecureRandom");
  }
}
