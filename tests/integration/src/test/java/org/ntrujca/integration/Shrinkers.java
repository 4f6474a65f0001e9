package org.ntrujca.integration;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Run;

/** R8 and ProGuard, on the classes of JDK 17. */
final class Shrinkers {
  private Shrinkers() {}

  /** It finds the rules inside the jars by itself. */
  static Run r8(Object... arguments) {
    Path r8 = Built.file("tools/r8.jar");
    return java(r8, "com.android.tools.r8.R8", "--classfile", "--lib", home(), List.of(arguments));
  }

  /** It is given the provider's rules, as the manual says. */
  static Run proguard(Object... arguments) {
    List<String> jdk =
        Stream.of("java.base", "java.logging", "java.naming", "java.sql")
            .map(
                name ->
                    "-libraryjars "
                        + home().resolve("jmods/" + name + ".jmod(!**.jar;!module-info.class)"))
            .toList();
    String classPath = System.getProperty("java.class.path");
    return java(
        classPath,
        "proguard.ProGuard",
        jdk,
        "-dontoptimize -dontnote",
        rulesOf(Built.PROVIDER),
        List.of(arguments));
  }

  static String rulesOf(Path jar) {
    String name = jar.getFileName().toString().replace(".jar", ".pro");
    return "-include 'jar:" + jar.toUri() + "!/META-INF/proguard/" + name + "'";
  }

  private static Path home() {
    return Jdk.JDK_17.tool("java").getParent().getParent();
  }

  private static Run java(Object classPath, Object... words) {
    return Run.of(Jdk.JDK_17.tool("java"), Jdk.SHORT_RUN, "-cp", classPath, List.of(words));
  }
}
