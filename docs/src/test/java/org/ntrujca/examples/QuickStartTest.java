package org.ntrujca.examples;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Run;

class QuickStartTest {
  @ParameterizedTest
  @EnumSource
  void printsItsMessageAndTheKernelsStatus(Jdk jdk) {
    String classPath = System.getProperty("java.class.path");
    String output = Run.of(jdk.tool("java"), "-cp", classPath, QuickStart.class.getName()).output();
    assertThat(output).startsWith("Hello, lattice").contains("The native kernel is");
  }
}
