package org.ntrujca.jmh.turns;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a table was measured on. JMH gives its forks the flags of this JVM, so it speaks for them.
 */
final class Platform {
  private static final Pattern MODEL = Pattern.compile("model name\\s*: (.*)");

  /** Linux's names for the SHA-256 instructions of x86 and of Arm. */
  private static final Pattern SHA = Pattern.compile("\\b(sha_ni|sha2)\\b");

  private Platform() {}

  static String describe() throws IOException {
    Path linux = Path.of("/proc/cpuinfo");
    String useSha =
        ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
            .getVMOption("UseSHA")
            .getValue();
    return describe(Files.isReadable(linux) ? Files.readString(linux) : "", useSha.equals("true"));
  }

  static String describe(String cpuInfo, boolean jvmUsesSha) {
    Matcher model = MODEL.matcher(cpuInfo);
    String without =
        SHA.matcher(cpuInfo).find() ? "with its SHA instructions off" : "without SHA instructions";
    return "%s %s, JDK %s"
        .formatted(
            model.find() ? model.group(1) : System.getProperty("os.arch"),
            jvmUsesSha ? "with SHA instructions" : without,
            System.getProperty("java.version"));
  }
}
