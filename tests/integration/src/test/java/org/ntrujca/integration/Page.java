package org.ntrujca.integration;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Prerequisite;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;

/** A page of the manual, whose commands are run as they are printed. */
enum Page {
  KEYS("docs/keys.md"),
  DEPLOYING("docs/deploying.md");

  static final String PASSWORD = "correct horse";

  private final String file;

  Page(String file) {
    this.file = file;
  }

  /** The first block of code under a heading. */
  String block(String heading) throws IOException {
    return Pattern.compile("## " + heading + "\\R.*?```\\w+\\R(.*?)```", Pattern.DOTALL)
        .matcher(Files.readString(Project.path(file)))
        .results()
        .findFirst()
        .orElseThrow()
        .group(1);
  }

  /** Runs in a folder that is given {@code lib} and {@code app.jar}, with the JDK on the path. */
  Run run(String heading, Jdk jdk, Path folder) throws IOException {
    Path shell = Prerequisite.program("sh", "dash");
    Path lib = Files.createDirectory(folder.resolve("lib"));
    for (Path jar : List.of(Built.PROVIDER, Built.AVX2, Built.BCPROV)) {
      Files.copy(jar, lib.resolve(jar.getFileName()));
    }
    Files.copy(Built.APP, folder.resolve("app.jar"));
    ProcessBuilder builder = new ProcessBuilder(shell.toString(), "-ec", block(heading));
    String tools = jdk.tool("java").getParent().toString();
    builder.environment().merge("PATH", tools, (old, jdks) -> jdks + File.pathSeparator + old);
    builder.environment().put("PASS", PASSWORD);
    return Run.of(builder.directory(folder.toFile()));
  }
}
