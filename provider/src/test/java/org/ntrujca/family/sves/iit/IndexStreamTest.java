package org.ntrujca.family.sves.iit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.family.sves.Seed;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.scheme.Workspace;

class IndexStreamTest {
  /** A key is its first byte followed by its other bytes. An IV is zero, or 1, 2, 3, 4. */
  @ParameterizedTest
  @CsvSource({
    "16, 0x80, 0x00, false, 8d590ae9 a74a7d05 6dc9ca74 b72d1a45 99b0a083",
    "16, 0xaa, 0xaa, false, e00982f5 25f02054 214992d8 706f2b20 da585e5b",
    "16, 0x80, 0x00, true,  d6403358 e0354a69 57f43fce 44b4b13f f78e24c2",
    "16, 0xaa, 0xaa, true,  c355385d b31d6cbd f774af53 66c2e877 4deadac7",
    "32, 0x80, 0x00, false, 0b5bcce2 0323e28e 0fc20380 9c66ab73 ca35a680",
    "32, 0xaa, 0xaa, false, d9cc22fd 861492d0 ae6f43fb 0f072012 078c5aee",
    "32, 0x80, 0x00, true,  7861080d 5755e90b 736f1091 6ed519b1 2c1a3a42",
    "32, 0xaa, 0xaa, true,  29261fce 5ed03820 1d6afaf8 b87e74fe d49ecb10"
  })
  void snow2GivesItsDesignersTestValues(
      int length, int first, int others, boolean counting, String words) {
    byte[] key = new byte[length];
    Arrays.fill(key, (byte) others);
    key[0] = (byte) first;
    Snow2 cipher = new Snow2();
    cipher.start(key, counting ? new int[] {1, 2, 3, 4} : new int[Snow2.IV_WORDS]);

    assertThat(IntStream.range(0, 5).mapToObj(i -> "%08x".formatted(cipher.next())))
        .containsExactly(words.split(" ", -1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"iit-761-4591", "iit-761-4591-salsa20", "iit-761-4591-snow2"})
  void aStreamStartsAfreshEachTimeAndIsErasedWithItsWorkspace(String name) {
    IitSet set = (IitSet) ParameterSets.named(name);
    byte[] z = new byte[32];
    byte[] other = new byte[32];
    other[31] = 1;
    byte[] first;
    try (Workspace work = new Workspace(set.ring(), PortableKernel.INSTANCE.ownMultiplier())) {
      first = IndexStreams.expand(set, Seed.of(set.hash(), z, work), 101, work);

      assertThat(IndexStreams.expand(set, Seed.of(set.hash(), other, work), 101, work))
          .hasSizeGreaterThanOrEqualTo(101)
          .isNotEqualTo(first);
      assertThat(IndexStreams.expand(set, Seed.of(set.hash(), z, work), 101, work))
          .isEqualTo(first);
    }
    assertThat(first).containsOnly(0);
  }
}
