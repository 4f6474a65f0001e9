package org.ntrujca.fuzz;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Each target keeps its promises on its seeds with a few edits, the same ones in every run. */
class MutationTest {
  record Seed(Target target, int number, List<byte[]> all) {
    @Override
    public String toString() {
      return target.name() + " seed " + number;
    }
  }

  @Provide
  Arbitrary<Seed> seeds() throws Exception {
    List<Arbitrary<? extends Seed>> ofEachTarget = new ArrayList<>();
    for (Target target : Targets.ALL) {
      List<byte[]> all = target.seeds();
      List<Seed> seeds = new ArrayList<>();
      while (seeds.size() < all.size()) {
        seeds.add(new Seed(target, seeds.size(), all));
      }
      ofEachTarget.add(Arbitraries.of(seeds));
    }
    return Arbitraries.oneOf(ofEachTarget);
  }

  @Provide
  Arbitrary<List<Edit>> edits() {
    return Edit.any().list().ofMinSize(1).ofMaxSize(2);
  }

  @Property(tries = 6000, seed = "743")
  void anEditedSeedIsAcceptedOrCleanlyRefused(
      @ForAll("seeds") Seed seed, @ForAll("edits") List<Edit> edits) {
    assertThatCode(() -> seed.target().accepts(edited(seed.all().get(seed.number()), edits)))
        .doesNotThrowAnyException();
  }

  private static byte[] edited(byte[] seed, List<Edit> edits) {
    byte[] bytes = seed;
    for (Edit edit : edits) {
      bytes = edit.applyTo(bytes);
    }
    return bytes;
  }
}
