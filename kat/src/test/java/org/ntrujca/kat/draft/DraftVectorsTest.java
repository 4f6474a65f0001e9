package org.ntrujca.kat.draft;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.ntrujca.family.sves.draft.DraftSet;
import org.ntrujca.kat.SvesVectorsContract;
import org.ntrujca.support.Vector;
import org.ntrujca.support.Vectors;

/** The outputs of the designers' program. */
class DraftVectorsTest extends SvesVectorsContract {
  DraftVectorsTest() {
    super(Vectors.of("p1363-draft").stream().map(DraftVectorsTest::withRawKeys).toList());
  }

  private static Vector withRawKeys(Vector vector) {
    return vector
        .renamed(DraftSet.PREFIX + vector.set())
        .with("sk", vector.text("F") + vector.text("g"))
        .with("pk", vector.text("h"));
  }

  @Test
  void allTwelveSetsHaveVectors() {
    assertThat(vectors.stream().map(Vector::set).distinct())
        .hasSize(12)
        .containsExactlyInAnyOrderElementsOf(DraftSet.ALL.stream().map(DraftSet::name).toList());
  }
}
