package org.ntrujca.family.prime;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Backends;
import org.ntrujca.scheme.DecapsulationKey;
import org.ntrujca.scheme.EncapsulationKey;
import org.ntrujca.support.Seeded;

/** The native kernel's whole operations against the Java scheme. */
class FusedSntrupTest {
  static final List<SntrupSet> SETS =
      SntrupSet.ALL.stream().filter(set -> set.edition() == SntrupSet.Edition.ROUND_3).toList();

  private static final Multiplier JAVA = Backend.JAVA.multiplier();

  private final byte[] secret = new byte[EncapsulationKey.SECRET_LENGTH];
  private Multiplier fused;

  @BeforeEach
  void findKernel() {
    fused = Backends.require(Backend.AVX2).multiplier();
  }

  /** So many uses also take the keys to the shelf. */
  @ParameterizedTest
  @FieldSource("SETS")
  void theSameRandomBytesGiveTheSameCiphertextAndSecret(SntrupSet set) throws Exception {
    assertThat(fused.kernel().fusedSntrup(set.ring(), set.weight())).isPresent();
    DecapsulationKey key = keyOf(set);
    for (int seed = 0; seed < 300; seed++) {
      byte[] ciphertext = encapsulate(key.publicHalf(), seed, JAVA);
      byte[] expected = secret.clone();

      assertThat(encapsulate(key.publicHalf(), seed, fused)).isEqualTo(ciphertext);
      assertThat(secret).isEqualTo(expected).isEqualTo(key.decapsulate(ciphertext, fused));
    }
  }

  /**
   * A low bit of the rounded part leaves r as it was, so only the re-encryption differs. In the
   * last 32 bytes only the confirmation does.
   */
  @ParameterizedTest
  @FieldSource("SETS")
  void aChangeInAnyByteIsRejectedAlike(SntrupSet set) throws Exception {
    DecapsulationKey key = keyOf(set);
    byte[] valid = encapsulate(key.publicHalf(), 0, JAVA);
    for (int at = 0; at < valid.length; at++) {
      byte[] altered = valid.clone();
      altered[at] ^= (byte) (at % 3 == 0 ? 0x80 : 1);
      assertRejectedAlike(key, altered);
    }
  }

  /** These are right in all but the weight. */
  @ParameterizedTest
  @FieldSource("SETS")
  void anROfAnotherWeightIsRejectedAlike(SntrupSet set) throws Exception {
    DecapsulationKey key = keyOf(set);
    for (int weight : List.of(0, set.weight() - 1, set.weight() + 1)) {
      SntrupSet other =
          new SntrupSet(
              set.name(),
              set.oid(),
              set.edition(),
              set.ring(),
              weight,
              set.publicKeyLength(),
              set.roundedLength());
      EncapsulationKey sender = new Round3Kem(other).importPublic(key.publicHalf().raw());
      assertRejectedAlike(key, encapsulate(sender, weight, JAVA));
    }
  }

  /** Most of these have digits that no encoder writes. */
  @ParameterizedTest
  @FieldSource("SETS")
  void anyOtherBytesAreRejectedAlike(SntrupSet set) throws Exception {
    DecapsulationKey key = keyOf(set);
    byte[] filled = new byte[set.ciphertextLength()];
    for (int value : List.of(0, 0x7f, 0x80, 0xff)) {
      Arrays.fill(filled, (byte) value);
      assertRejectedAlike(key, filled);
      assertRejectedAlike(key, Seeded.bytes(new Random(value), filled.length));
    }
  }

  private void assertRejectedAlike(DecapsulationKey key, byte[] ciphertext)
      throws GeneralSecurityException {
    assertThat(key.decapsulate(ciphertext, fused))
        .isEqualTo(key.decapsulate(ciphertext, JAVA))
        .isNotEqualTo(secret);
  }

  private DecapsulationKey keyOf(SntrupSet set) {
    return (DecapsulationKey) set.scheme().generate(new Random(1)::nextBytes, fused);
  }

  private byte[] encapsulate(EncapsulationKey key, int seed, Multiplier multiplier) {
    return key.encapsulate(new Random(seed)::nextBytes, multiplier, secret);
  }
}
