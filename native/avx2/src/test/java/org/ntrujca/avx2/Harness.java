package org.ntrujca.avx2;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ntrujca.support.Machine;
import org.ntrujca.support.Prerequisite;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;

/** Builds and runs the programs of {@code src/test/c}. */
final class Harness {
  static final Path MODULE = Project.path("native/avx2");
  static final Path KERNEL_SOURCES = MODULE.resolve("src/main/c");

  private static final Path TEST_SOURCES = MODULE.resolve("src/test/c");
  private static final Path JDK_HEADERS = Path.of(System.getProperty("java.home"), "include");

  private final Path folder;
  private final List<String> options;
  private final Path gcc;

  /** Works in a folder, adding options to the library's. Skips the test if a tool is missing. */
  Harness(Path folder, String... options) {
    this(Prerequisite.program("gcc", "gcc"), folder, options);
  }

  Harness(Path gcc, Path folder, String... options) {
    this.folder = folder;
    this.options = List.of(options);
    this.gcc = gcc;
    Machine.requireKernel();
    Prerequisite.installed(Files.exists(Path.of("/usr/include/valgrind/memcheck.h")), "valgrind");
  }

  /** Compiles C files with the flags of the shipped library, and returns the objects. */
  List<Path> compile(List<Path> sources) {
    return sources.parallelStream().map(this::compile).toList();
  }

  /** Builds the program of that name, linking it with objects or a library. */
  Path build(String name, List<Path> kernel) {
    Path program = folder.resolve(name);
    List<Path> objects =
        compile(List.of(TEST_SOURCES.resolve(name + ".c"), TEST_SOURCES.resolve("fake_jvm.c")));
    Run.of(gcc, options, objects, kernel, "-o", program).output();
    return program;
  }

  /** Runs a command that reads workloads. */
  Run run(List<Workload> workloads, Object... command) throws IOException {
    Path input = Files.createTempFile(folder, "workloads", ".txt");
    Files.write(input, workloads.stream().map(Workload::line).toList());
    List<String> words = Stream.of(command).map(Object::toString).toList();
    return Run.of(
        new ProcessBuilder(words).directory(folder.toFile()).redirectInput(input.toFile()));
  }

  static List<Path> kernelSources() throws IOException {
    try (Stream<Path> files = Files.walk(KERNEL_SOURCES)) {
      return files.filter(file -> file.toString().endsWith(".c")).sorted().toList();
    }
  }

  static String objectName(Path source) {
    return source.getFileName().toString().replace(".c", ".o");
  }

  private Path compile(Path source) {
    List<String> flags = new ArrayList<>(List.of(System.getProperty("c.options").split(" +")));
    flags.add("-DLIBRARY_VERSION=" + Project.version());
    Stream.of(
            KERNEL_SOURCES,
            MODULE.resolve("target/jni-headers"),
            JDK_HEADERS,
            JDK_HEADERS.resolve("linux"))
        .forEach(headers -> flags.add("-I" + headers));
    Path object = folder.resolve(objectName(source));
    Run.of(gcc, flags, options, "-c", source, "-o", object).output();
    return object;
  }
}
