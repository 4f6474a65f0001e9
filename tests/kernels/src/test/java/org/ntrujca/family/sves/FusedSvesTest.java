package org.ntrujca.family.sves;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import javax.crypto.IllegalBlockSizeException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.family.sves.eess.EessSet;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Backends;
import org.ntrujca.scheme.DecryptionKey;
import org.ntrujca.support.Seeded;

/**
 * The native kernel's whole operations against the Java scheme, by both ways to hash. {@link
 * DecryptionChecksTest} has the forgeries for checks C4 to C8.
 */
class FusedSvesTest {
  private static final Multiplier JAVA = Backend.JAVA.multiplier();
  private static final byte[] MESSAGE = {1, 2, 3};

  static Stream<Arguments> everySetByBothHashes() {
    return EessSet.ALL.stream()
        .flatMap(set -> Stream.of(true, false).map(sha -> Arguments.of(set, sha)));
  }

  /** Some of the salts are discarded, and the next must then be drawn as in Java. */
  @ParameterizedTest
  @MethodSource("everySetByBothHashes")
  void aMessageOfEveryLengthHasTheSameCiphertext(EessSet set, boolean sha) throws Exception {
    Multiplier fused = fused(set, sha);
    DecryptionKey key = keyOf(set);
    for (int length = 0; length <= set.maxMessageLength(); length++) {
      byte[] message = Seeded.bytes(length);
      byte[] ciphertext = encrypt(key, message, length, fused);

      assertThat(ciphertext).isNotNull().isEqualTo(encrypt(key, message, length, JAVA));
      assertThat(key.decrypt(ciphertext, fused)).isEqualTo(message);
    }
  }

  /** The last of them are the spare bits of check C2. */
  @ParameterizedTest
  @MethodSource("everySetByBothHashes")
  void aFlippedBitIsRefused(EessSet set, boolean sha) throws Exception {
    Multiplier fused = fused(set, sha);
    DecryptionKey key = keyOf(set);
    byte[] valid = encrypt(key, MESSAGE, 0, fused);
    for (int bit = 0; bit < Byte.SIZE * valid.length; bit += bit < 16 ? 1 : 37) {
      byte[] altered = valid.clone();
      altered[valid.length - 1 - bit / Byte.SIZE] ^= (byte) (1 << bit % Byte.SIZE);

      assertThat(key.decrypt(altered, fused)).isNull();
    }
  }

  /** No real ciphertext fails one of these alone, so the set is made stricter until it does. */
  @ParameterizedTest
  @MethodSource("everySetByBothHashes")
  void theBalanceAndTheSamplersFailAtTheSameLimits(EessSet set, boolean sha) throws Exception {
    Multiplier fused = fused(set, sha);
    int n = set.ring().n();
    int terms = set.weights().total();

    assertSameLimit(
        set, fused, n / 3 + 1, 0, dm0 -> with(set, dm0, set.candidates(), set.maskBytes()));
    assertSameLimit(
        set, fused, terms - 1, set.candidates(), count -> with(set, 0, count, set.maskBytes()));
    assertSameLimit(
        set, fused, n / 5 - 1, set.maskBytes(), count -> with(set, 0, set.candidates(), count));
  }

  /** Halves the range between a limit that refuses a ciphertext and one that accepts it. */
  private static void assertSameLimit(
      EessSet set, Multiplier fused, int refusing, int accepting, IntFunction<EessSet> limited)
      throws GeneralSecurityException {
    DecryptionKey original = keyOf(set);
    byte[] ciphertext = encrypt(original, MESSAGE, 0, JAVA);
    Set<Boolean> outcomes = new HashSet<>();
    for (int limit : List.of(refusing, accepting)) {
      outcomes.add(agreeOn(limited.apply(limit), original, ciphertext, fused));
    }
    assertThat(outcomes).hasSize(2);
    while (Math.abs(refusing - accepting) > 1) {
      int middle = (refusing + accepting) / 2;
      if (agreeOn(limited.apply(middle), original, ciphertext, fused)) {
        accepting = middle;
      } else {
        refusing = middle;
      }
    }
  }

  /** Whether the set accepts the ciphertext. Both directions must agree with Java's. */
  private static boolean agreeOn(
      EessSet set, DecryptionKey original, byte[] ciphertext, Multiplier fused)
      throws GeneralSecurityException {
    var key = (DecryptionKey) set.scheme().importPrivate(original.raw(), null, fused);
    byte[] message = key.decrypt(ciphertext, JAVA);
    assertThat(key.decrypt(ciphertext, fused)).isEqualTo(message);
    assertThat(withOneSalt(key, fused)).isEqualTo(withOneSalt(key, JAVA));
    return message != null;
  }

  private static EessSet with(EessSet set, int dm0, int candidates, int maskBytes) {
    return new EessSet(
        set.name(),
        set.ring(),
        set.weights(),
        set.dg(),
        dm0,
        set.saltLength(),
        set.prefixLength(),
        set.candidateBits(),
        set.hash(),
        set.identifier(),
        set.arc(),
        candidates,
        maskBytes);
  }

  private static Multiplier fused(EessSet set, boolean sha) {
    Multiplier multiplier =
        sha
            ? Backends.require(Backend.AVX2).multiplier()
            : Backends.avx2WithoutSha().ownMultiplier();
    assertThat(set.profile().fusedBy(multiplier)).isNotNull();
    return multiplier;
  }

  private static DecryptionKey keyOf(EessSet set) {
    return (DecryptionKey)
        set.scheme().generate(new Random(1)::nextBytes, Backend.AVX2.multiplier());
  }

  private static byte[] encrypt(DecryptionKey key, byte[] message, int seed, Multiplier multiplier)
      throws IllegalBlockSizeException {
    return key.publicHalf().encrypt(message, new Random(seed)::nextBytes, multiplier);
  }

  /** The ciphertext, or null if the first salt is discarded. */
  private static byte[] withOneSalt(DecryptionKey key, Multiplier multiplier)
      throws IllegalBlockSizeException {
    Iterator<Random> salts = List.of(new Random(0)).iterator();
    try {
      return key.publicHalf().encrypt(MESSAGE, salt -> salts.next().nextBytes(salt), multiplier);
    } catch (NoSuchElementException secondRequest) {
      return null;
    }
  }
}
