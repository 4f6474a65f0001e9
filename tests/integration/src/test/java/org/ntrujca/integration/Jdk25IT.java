package org.ntrujca.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;

/** What only JDK 25 has: {@code AsymmetricKey.getParams()} and PEM. */
class Jdk25IT {
  @Test
  void keysNameTheirSetAndSurviveEveryFormOfPem() {
    List<String> sets = Families.all().stream().map(Named::getName).toList();
    Run run =
        Run.of(
            Jdk.JDK_25.tool("java"),
            Jdk.SHORT_RUN,
            List.of("--enable-preview", "--source", "25", "-cp", Built.PURE_JAVA),
            Project.path("tests/integration/src/test/resources/PemRoundTrip.java"),
            sets);
    assertThat(run.output().lines())
        .containsExactlyElementsOf(
            sets.stream().map(set -> set + " public private pair encrypted").toList());
  }
}
