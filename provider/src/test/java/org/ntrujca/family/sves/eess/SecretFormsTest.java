package org.ntrujca.family.sves.eess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.Random;
import org.bouncycastle.util.BigIntegers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.scheme.DecryptionKey;
import org.ntrujca.scheme.EncryptionKey;
import org.ntrujca.scheme.PrivateHalf;

/** The first byte of a private key may name the form of F: ff for indices, and fe for trits. */
class SecretFormsTest {
  private static final Multiplier JAVA = PortableKernel.INSTANCE.ownMultiplier();
  private static final byte[] MESSAGE = {1, 2, 3};

  @ParameterizedTest
  @CsvSource({"ees443ep1, 0xff", "ees659ep1, 0xff", "ees401ep1, 0xfe"})
  void theDefaultFormMayBeNamed(String set, int tag) throws Exception {
    PrivateHalf key = generate(set);

    assertDecryptsLike(key, tagged(key.raw(), tag));
  }

  @Test
  void aSetThatWritesTritsReadsIndicesToo() throws Exception {
    PrivateHalf key = generate("ees401ep1");
    byte[] raw = key.raw();
    int secretAt = key.publicHalf().raw().length;
    BigInteger indices = BigInteger.ZERO;
    for (int digit : new int[] {1, 2}) {
      for (int i = 0; i < 401; i++) {
        if (Byte.toUnsignedInt(raw[secretAt + i / 5]) / (int) Math.pow(3, i % 5) % 3 == digit) {
          indices = indices.shiftLeft(9).add(BigInteger.valueOf(i));
        }
      }
    }
    int length = 255; // 226 indices of 9 bits, and 6 bits to spare
    byte[] other = Arrays.copyOf(raw, secretAt + length);
    BigIntegers.asUnsignedByteArray(indices.shiftLeft(6), other, secretAt, length);

    assertDecryptsLike(key, tagged(other, 0xff));
  }

  /** A product form has no trits. */
  @ParameterizedTest
  @CsvSource({"ees443ep1, 0xfe", "ees401ep1, 0xfd", "ees401ep1, 0x01"})
  void anyOtherTagIsRefused(String set, int tag) throws Exception {
    byte[] raw = tagged(generate(set).raw(), tag);

    assertThatThrownBy(() -> scheme(set).importPrivate(raw, null, JAVA))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining("does not start with a tag");
  }

  private static void assertDecryptsLike(PrivateHalf key, byte[] raw)
      throws GeneralSecurityException {
    byte[] ciphertext =
        ((EncryptionKey) key.publicHalf()).encrypt(MESSAGE, new Random(2)::nextBytes, JAVA);
    var imported = (DecryptionKey) scheme(key.set().name()).importPrivate(raw, null, JAVA);
    assertThat(imported.decrypt(ciphertext, JAVA)).isEqualTo(MESSAGE);
  }

  private static byte[] tagged(byte[] raw, int tag) {
    raw[0] = (byte) tag;
    return raw;
  }

  private static PrivateHalf generate(String set) {
    return scheme(set).generate(new Random(1)::nextBytes, JAVA);
  }

  private static EessScheme scheme(String name) {
    return new EessScheme((EessSet) ParameterSets.named(name));
  }
}
