package org.ntrujca.avx2;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1Primitive;
import org.ntrujca.NtruProvider;
import org.ntrujca.avx2.program.Application;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Project;

/** The parts of a command line that starts one of the test programs. */
final class Launch {
  static final Path JAR =
      Project.path("native/avx2/target/ntru-avx2-" + Project.version() + ".jar");

  /** One set for each kind of arithmetic. */
  static final List<String> SETS = List.of("ees743ep1", "sntrup761", "ntrulpr653");

  static final List<String> QUICKLY = List.of(Jdk.SHORT_RUN, "-XX:+UseSerialGC");
  static final String ALLOWED = "--enable-native-access=ALL-UNNAMED";

  private Launch() {}

  /** The provider, the test programs and the given kernel, if any. */
  static List<Object> classPath(Path... kernel) {
    return List.of(
        QUICKLY, "-cp", join(Stream.concat(withProvider(kernel), of(Application.class))));
  }

  static List<Object> modulePath() {
    return List.of(
        QUICKLY,
        List.of("--module-path", join(withProvider(JAR)), "--add-modules", "org.ntrujca"),
        List.of("-cp", join(of(Application.class))));
  }

  static List<Object> program(Class<?> main) {
    return List.of(main.getName(), SETS);
  }

  private static Stream<Path> withProvider(Path... kernel) {
    return Stream.concat(of(NtruProvider.class, ASN1Primitive.class), Stream.of(kernel));
  }

  private static Stream<Path> of(Class<?>... members) {
    return Stream.of(members).map(Launch::location);
  }

  private static Path location(Class<?> member) {
    try {
      return Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new AssertionError(e);
    }
  }

  private static String join(Stream<Path> entries) {
    return entries.map(Path::toString).collect(joining(File.pathSeparator));
  }
}
