package org.ntrujca.support;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The Maven that runs this build, for the {@code *IT} classes that test the build itself. */
public final class Maven {
  private Maven() {}

  /** Makes {@code root} a checkout whose parent POM is ours, but lists only these modules. */
  public static void copyParent(Path root, List<String> modules) throws IOException {
    String listed = "<module>" + String.join("</module><module>", modules) + "</module>";
    String parent = Files.readString(Project.path("pom.xml"));
    Files.writeString(
        root.resolve("pom.xml"), parent.replaceFirst("(<module>.*</module>\\s*)+", listed));
    Project.copy(".mvn", root);
  }

  /** Runs offline, so the goal may need only what this build has already fetched. */
  public static Run run(Path jdkHome, Path project, String goal) {
    String launcher = File.separatorChar == '/' ? "mvn" : "mvn.cmd";
    ProcessBuilder maven =
        new ProcessBuilder(
            Path.of(Project.property("maven.home"), "bin", launcher).toString(),
            "--batch-mode",
            "--quiet",
            "--offline",
            "-Dmaven.repo.local=" + Project.property("maven.repository"),
            goal);
    maven.environment().put("JAVA_HOME", jdkHome.toString());
    return Run.of(maven.directory(project.toFile()));
  }
}
