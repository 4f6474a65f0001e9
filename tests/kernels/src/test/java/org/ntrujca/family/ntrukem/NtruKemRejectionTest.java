package org.ntrujca.family.ntrukem;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Backends;
import org.ntrujca.scheme.DecapsulationKey;
import org.ntrujca.scheme.EncapsulationKey;
import org.ntrujca.scheme.Workspace;
import org.ntrujca.support.Seeded;

/**
 * Which ciphertexts give the secret of r and m, and which that of s. The native kernel does each
 * operation in one call, so this also holds it equal to the Java scheme.
 */
@ParameterizedClass
@MethodSource("cases")
class NtruKemRejectionTest {
  private static final Multiplier JAVA = Backend.JAVA.multiplier();

  @Parameter(0)
  Backend backend;

  @Parameter(1)
  NtruKemSet set;

  private final byte[] secret = new byte[EncapsulationKey.SECRET_LENGTH];
  private Multiplier multiplier;
  private DecapsulationKey key;

  static Stream<Arguments> cases() {
    return Backends.KERNELS.stream()
        .flatMap(backend -> NtruKemSet.ALL.stream().map(set -> Arguments.of(backend, set)));
  }

  @BeforeEach
  void makeKey() {
    multiplier = Backends.require(backend).multiplier();
    key = (DecapsulationKey) set.scheme().generate(new Random(1)::nextBytes, multiplier);
  }

  /** So many uses also take the keys to the shelf. */
  @Test
  void theSameRandomBytesGiveTheSameCiphertextAndSecret() throws Exception {
    assertThat(multiplier.kernel().fusedNtruKem(set.ring(), set.weight()).isPresent())
        .isEqualTo(backend == Backend.AVX2);
    for (int seed = 0; seed < 300; seed++) {
      byte[] ciphertext = encapsulate(seed, JAVA);
      byte[] expected = secret.clone();

      assertThat(encapsulate(seed, multiplier)).isEqualTo(ciphertext);
      assertThat(secret).isEqualTo(expected).isEqualTo(key.decapsulate(ciphertext, multiplier));
    }
  }

  /** The last eight changes include every spare bit. */
  @Test
  void aChangeInAnyByteIsRejected() throws Exception {
    byte[] valid = encapsulate(0, JAVA);
    for (int change = 0; change < valid.length + 7; change++) {
      byte[] altered = valid.clone();
      altered[Math.min(change, valid.length - 1)] ^= (byte) (0x80 >> change % 8);
      byte[] received = key.decapsulate(altered, multiplier);
      assertThat(received).isNotEqualTo(secret).isEqualTo(key.decapsulate(altered, JAVA));
    }
  }

  @Test
  void anRThatIsNotTernaryAtOnePlaceIsRejected() throws Exception {
    int n = set.ring().n();
    assertThat(isRejected(forge((r, m) -> {}))).isFalse();
    for (int at : List.of(0, 1, 15, 16, n / 2, n - 3, n - 2)) {
      for (int value : List.of(2, -2, 3, -3, set.ring().q() / 2)) {
        assertThat(isRejected(forge((r, m) -> r[at] = (short) value))).isTrue();
      }
    }
  }

  /** Lift makes any m of HRSS valid. In HPS, m must have w/2 coefficients of each sign. */
  @Test
  void onlyHpsRejectsAnMOfAnotherWeight() throws Exception {
    boolean isHps = set.weight() != NtruKemSet.ANY;
    for (int[] change : new int[][] {{0, 1, 0, -1}, {1, 0, -1, 0}, {1, -1, 0, 0}, {-1, 1, 0, 0}}) {
      byte[] forged =
          forge(
              (r, m) -> {
                replaceFirst(m, change[0], change[1]);
                replaceFirst(m, change[2], change[3]);
              });
      assertThat(isRejected(forged)).isEqualTo(isHps);
    }
  }

  /** In HRSS, zeros are the ciphertext of r = m = 0. */
  @Test
  void anyOtherBytesAreRejected() throws Exception {
    byte[] filled = new byte[set.ciphertextLength()];
    assertThat(isRejected(filled)).isEqualTo(set.weight() != NtruKemSet.ANY);
    for (int value : List.of(0x7f, 0x80, 0xff)) {
      Arrays.fill(filled, (byte) value);
      assertThat(isRejected(filled)).isTrue();
      assertThat(isRejected(Seeded.bytes(new Random(value), filled.length))).isTrue();
    }
  }

  /** Encapsulates honestly drawn r and m, after a change to them. */
  private byte[] forge(BiConsumer<short[], short[]> change) {
    try (Workspace work = new Workspace(set.ring(), JAVA)) {
      Sampler sampler = new Sampler(Sampler.bytesForTwo(set, new Random(2)::nextBytes, work), work);
      short[] r = sampler.iid();
      short[] m = set.variant().drawM(sampler);
      change.accept(r, m);
      short[] h = Packing.unpackBalanced(key.publicHalf().raw(), work);
      short[] rh = work.zero();
      work.kernel().arithmetic(set.ring()).multiply(work.plus(work.zero(), r), h, rh);
      return Packing.packQ(work.plus(rh, set.variant().lift(m, work)), set);
    }
  }

  private static void replaceFirst(short[] m, int from, int to) {
    int at = 0;
    while (m[at] != from) {
      at++;
    }
    m[at] = (short) to;
  }

  private boolean isRejected(byte[] ciphertext) throws GeneralSecurityException {
    byte[] raw = key.raw();
    MessageDigest sha3 = MessageDigest.getInstance("SHA3-256");
    sha3.update(raw, raw.length - 32, 32);
    byte[] received = key.decapsulate(ciphertext, multiplier);
    assertThat(received).isEqualTo(key.decapsulate(ciphertext, JAVA));
    return Arrays.equals(received, sha3.digest(ciphertext));
  }

  private byte[] encapsulate(int seed, Multiplier by) {
    return key.publicHalf().encapsulate(new Random(seed)::nextBytes, by, secret);
  }
}
