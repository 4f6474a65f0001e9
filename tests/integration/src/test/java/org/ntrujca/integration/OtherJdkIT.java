package org.ntrujca.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.ClassNameFilter.includeClassNamePatterns;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectPackage;

import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;
import org.ntrujca.support.Slow;

/** Repeats this package's {@code *Test} classes on each promised JDK that Maven is not using. */
@Slow
class OtherJdkIT {
  static Stream<Jdk> others() {
    return Stream.of(Jdk.values()).filter(jdk -> !jdk.isCurrent());
  }

  @ParameterizedTest
  @MethodSource("others")
  void everyTestPasses(Jdk jdk) {
    String classPath = System.getProperty("java.class.path");
    String root = "-Dproject.root=" + Project.path("");
    Run run =
        Run.of(jdk.tool("java"), Jdk.SHORT_RUN, root, "-cp", classPath, Suite.class.getName());
    assertThat(run.output()).containsPattern("[1-9]\\d* passed, 0 failed");
  }

  static final class Suite {
    private Suite() {}

    public static void main(String[] args) {
      SummaryGeneratingListener listener = new SummaryGeneratingListener();
      LauncherFactory.create()
          .execute(
              LauncherDiscoveryRequestBuilder.request()
                  .selectors(selectPackage(Suite.class.getPackageName()))
                  .filters(includeClassNamePatterns(".*Test"))
                  .filters(EngineFilter.includeEngines("junit-jupiter"))
                  .build(),
              listener);
      TestExecutionSummary summary = listener.getSummary();
      summary.printFailuresTo(new PrintWriter(System.out, true, Charset.defaultCharset()));
      System.out.println(
          summary.getTestsSucceededCount()
              + " passed, "
              + summary.getTotalFailureCount()
              + " failed");
    }
  }
}
