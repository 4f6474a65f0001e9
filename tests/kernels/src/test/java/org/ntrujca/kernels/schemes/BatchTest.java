package org.ntrujca.kernels.schemes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.Encapsulation;
import org.ntrujca.Ntru;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.jca.KeyPairs;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Backends;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.scheme.Scheme;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.support.Seeded;

/** Keys that are made together are the very keys that would be made alone. */
class BatchTest {
  static Stream<Arguments> setsOnEveryKernel() {
    return Stream.of(
            "sntrup761:35", "sntrup653:3", "sntrup1277:3", "sntrup4591761:2", "ees443ep1:3")
        .map(row -> row.split(":", 2))
        .flatMap(
            row -> Backends.KERNELS.stream().map(kernel -> Arguments.of(row[0], row[1], kernel)));
  }

  @ParameterizedTest
  @MethodSource("setsOnEveryKernel")
  void aBatchHasTheKeysOfAsManySingleCalls(String name, int count, Backend backend) {
    ParameterSet set = ParameterSets.named(name);
    MultiplierChoice choice = new MultiplierChoice(Backends.require(backend).multiplier());
    List<KeyPair> batch = KeyPairs.generate(set, count, choice, Seeded.random(1));

    SecureRandom random = Seeded.random(1);
    assertThat(batch).hasSize(count);
    for (KeyPair pair : batch) {
      assertThat(pair.getPrivate()).isEqualTo(KeyPairs.generate(set, choice, random).getPrivate());
    }
  }

  @ParameterizedTest
  @FieldSource("org.ntrujca.kernels.Backends#KERNELS")
  void aBadDrawIsReplacedFromItsOwnSourceAndChangesNoOtherKey(Backend backend) throws Exception {
    Multiplier multiplier = Backends.require(backend).multiplier();
    Scheme scheme = ParameterSets.named("sntrup761").scheme();
    Set<Integer> unlucky = Set.of(0, 2, 5);
    var sources =
        IntStream.range(0, 6)
            .mapToObj(i -> source(i, unlucky.contains(i) ? 1 + i % 2 : 0))
            .toList();

    var keys = scheme.generateEach(sources, multiplier);

    for (int i = 0; i < sources.size(); i++) {
      assertThat(keys.get(i).raw()).isEqualTo(scheme.generate(source(i, 0), multiplier).raw());
    }
  }

  @Test
  void theFacadeGivesDifferentPairsThatWork() throws Exception {
    List<KeyPair> pairs = Ntru.generateKeyPairs(NtruParameterSpec.SNTRUP761, 33);

    assertThat(pairs.stream().map(KeyPair::getPublic).distinct()).hasSize(33);
    for (KeyPair pair : pairs) {
      Encapsulation sent = Ntru.encapsulate(pair.getPublic());
      assertThat(Ntru.decapsulate(pair.getPrivate(), sent.ciphertext())).isEqualTo(sent.secret());
    }
  }

  @Test
  void aCountMayBeZeroButNotNegative() {
    assertThat(Ntru.generateKeyPairs(NtruParameterSpec.SNTRUP761, 0)).isEmpty();
    assertThatThrownBy(() -> Ntru.generateKeyPairs(NtruParameterSpec.SNTRUP761, -1))
        .isInstanceOf(InvalidParameterException.class)
        .hasMessageContaining("-1");
  }

  /** Its first requests get words in the middle third of 30 bits, which make g zero. */
  private static ByteSource source(int seed, int badDraws) {
    Random random = new Random(seed);
    int[] left = {badDraws};
    return bytes -> {
      if (left[0]-- <= 0) {
        random.nextBytes(bytes);
        return;
      }
      ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
      while (words.hasRemaining()) {
        words.putInt(1 << 29);
      }
    };
  }
}
