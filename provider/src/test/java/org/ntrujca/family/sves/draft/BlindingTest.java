package org.ntrujca.family.sves.draft;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.ntrujca.family.sves.Seed;
import org.ntrujca.family.sves.SvesPrivateKey;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.Workspace;

/** What no known answer shows of r: the fixed hash count, and hTrunc. */
class BlindingTest {
  private static final Multiplier JAVA = PortableKernel.INSTANCE.ownMultiplier();
  static final List<Multiplier> MULTIPLIERS = PortableKernel.INSTANCE.multipliers();
  static final List<DraftSet> SETS = DraftSet.ALL;

  @ParameterizedTest
  @FieldSource("SETS")
  void everySeedTakesTheSameNumberOfHashCalls(DraftSet set) {
    for (int i = 0; i < 100; i++) {
      try (Workspace work = new Workspace(set.ring(), JAVA)) {
        CountingSeed seed = new CountingSeed(set, new byte[] {(byte) i}, work);
        new BinaryBlinding(set).draw(seed, work);
        assertThat(seed.calls).isEqualTo(set.hashCalls());
        new BinaryBlinding(set).drawForFreshSalt(seed, work);
        assertThat(seed.calls).isEqualTo(set.hashCalls() + set.freshHashCalls());
      }
    }
  }

  @ParameterizedTest
  @FieldSource("SETS")
  void theFixedCountRunsOutLessThanOnceIn2ToTheK(DraftSet set) {
    assertThat(chanceOfRunningOut(set, set.hashCalls()))
        .isLessThan(Math.pow(2, -set.claimedSecurityBits()));
  }

  @ParameterizedTest
  @FieldSource("SETS")
  void aFreshSaltGetsTheFewestCallsThatRunOutLessThanOnceIn2To32(DraftSet set) {
    assertThat(chanceOfRunningOut(set, set.freshHashCalls())).isLessThan(0x1p-32);
    assertThat(chanceOfRunningOut(set, set.freshHashCalls() - 1)).isGreaterThan(0x1p-32);
  }

  /** With ten calls, about half the salts of this set run out. */
  @ParameterizedTest
  @FieldSource("MULTIPLIERS")
  void aFreshSaltThatRunsOutIsDiscarded(Multiplier multiplier) throws Exception {
    DraftSet set = variant(SETS.get(5), 0, 10);
    Random random = new Random(1);
    SvesPrivateKey key = new DraftScheme(set).generate(random::nextBytes, JAVA);
    AtomicInteger salts = new AtomicInteger();
    ByteSource counted =
        salt -> {
          salts.incrementAndGet();
          random.nextBytes(salt);
        };
    for (byte i = 0; i < 20; i++) {
      byte[] ciphertext = key.publicHalf().encrypt(new byte[] {i}, counted, multiplier);
      assertThat(key.decrypt(ciphertext, multiplier)).containsExactly(i);
    }
    assertThat(salts).hasValueGreaterThan(25);
  }

  @ParameterizedTest
  @FieldSource("SETS")
  void anIndexMultiplierGetsTheSamePositions(DraftSet set) {
    for (byte i = 0; i < 50; i++) {
      short[] expected = sample(set, new byte[] {i}, JAVA);
      short[] positions = sample(variant(set, 0, i % 4 + 1), new byte[] {i}, MULTIPLIERS.get(1));
      if (!set.weights().isProductForm()) {
        Arrays.sort(expected);
      }
      assertThat(positions).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @FieldSource("SETS")
  void aCountThatRunsOutIsExtendedAndGivesTheSameR(DraftSet set) {
    byte[] seed = new byte[] {1};
    assertThat(sample(variant(set, 0, 1), seed, JAVA)).isEqualTo(sample(set, seed, JAVA));
  }

  @Test
  void hTruncFollowsTheSaltInTheSeed() throws Exception {
    DraftSet plain = SETS.get(0);
    DraftSet set = variant(plain, 8, plain.hashCalls());
    SvesPrivateKey key = new DraftScheme(set).generate(new Random(1)::nextBytes, JAVA);
    byte[] h = key.publicHalf().raw();
    byte[] message = {7, 7, 7};
    ByteSource zeroSalt = salt -> Arrays.fill(salt, (byte) 0);
    byte[] ciphertext = key.publicHalf().encrypt(message, zeroSalt, JAVA);

    ByteBuffer z = ByteBuffer.allocate(3 + 3 + 10 + 8);
    z.put(HexFormat.of().parseHex("000106")).put(message).put(new byte[10]).put(h, 0, 8);
    short[] r = sample(set, z.array(), JAVA);
    for (int i = 0; i < 251; i++) {
      int m = ciphertext[i] & 0xff;
      for (short position : r) {
        m -= h[Math.floorMod(i - position, 251)] & 0xff;
      }
      assertThat(Math.floorMod(m, 197)).as("e - r·h is binary").isBetween(0, 1);
    }

    assertThat(key.decrypt(ciphertext, JAVA)).isEqualTo(message);
    SvesPrivateKey without = new DraftScheme(plain).importPrivate(key.raw(), null, JAVA);
    assertThat(without.decrypt(ciphertext, JAVA)).isNull();
  }

  /** Follows the distribution of the number of positions held, candidate by candidate. */
  private static double chanceOfRunningOut(DraftSet set, int calls) {
    int n = set.ring().n();
    int range = 1 << set.candidateBits();
    double inRange = (double) (range - range % n) / range;
    double[] unfinished = new double[set.weights().total()];
    unfinished[0] = 1;
    for (int candidate = 0; candidate < set.candidatesIn(calls); candidate++) {
      for (int held = unfinished.length - 1; held >= 0; held--) {
        double advancing = unfinished[held] * inRange * (n - held % set.weights().third()) / n;
        unfinished[held] -= advancing;
        if (held + 1 < unfinished.length) {
          unfinished[held + 1] += advancing;
        }
      }
    }
    return Arrays.stream(unfinished).sum();
  }

  private static short[] sample(DraftSet set, byte[] z, Multiplier multiplier) {
    try (Workspace work = new Workspace(set.ring(), multiplier)) {
      return new BinaryBlinding(set).draw(new CountingSeed(set, z, work), work).terms().clone();
    }
  }

  private static DraftSet variant(DraftSet set, int prefixLength, int hashCalls) {
    return new DraftSet(
        set.draftName(),
        set.claimedSecurityBits(),
        set.ring(),
        set.weights(),
        set.dg(),
        set.saltLength(),
        prefixLength,
        set.candidateBits(),
        set.hash(),
        set.identifier(),
        hashCalls,
        hashCalls);
  }

  private static final class CountingSeed extends Seed {
    private final MessageDigest digest;
    private final byte[] z;
    private int calls;

    CountingSeed(DraftSet set, byte[] z, Workspace work) {
      super(set.hash(), work);
      this.digest = set.hash().newDigest();
      this.z = z;
    }

    @Override
    public void hash(byte[] suffix, byte[] output, int offset) {
      calls++;
      digest.update(z);
      System.arraycopy(digest.digest(suffix), 0, output, offset, digest.getDigestLength());
    }
  }
}
