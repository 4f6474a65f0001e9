package org.ntrujca.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Prerequisite;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;

/** Bash in a test's folder, where {@code ntru} runs the finished jar on a heap of 64 MiB. */
final class Shell {
  static final Path JAR = Project.path("tools/cli/target/ntru.jar");

  private final Path folder;
  private final Path bin;
  private final Path bash = Prerequisite.program("bash", "bash");

  Shell(Path folder) throws IOException {
    this.folder = folder;
    bin = Files.createDirectories(JAR.resolveSibling("test-bin"));
    Path launcher = bin.resolve("ntru");
    Files.writeString(
        launcher, "#!/bin/sh\nexec \"$JAVA\" -Xmx64m -XX:-UsePerfData -jar \"$JAR\" \"$@\"\n");
    Prerequisite.machine(launcher.toFile().setExecutable(true), "executable scripts");
  }

  Run run(String script) {
    return Run.of(prepare(script));
  }

  ProcessBuilder prepare(String script) {
    ProcessBuilder builder =
        new ProcessBuilder(List.of(bash.toString(), "-euo", "pipefail", "-c", script));
    builder.environment().put("JAVA", Jdk.currentJava().toString());
    builder.environment().put("JAR", JAR.toString());
    builder.environment().put("PATH", bin + File.pathSeparator + System.getenv("PATH"));
    return builder.directory(folder.toFile());
  }
}
