package org.ntrujca.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.Stream;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.Terminal;
import org.ntrujca.support.Prerequisite;

/**
 * Runs the command in this JVM. In a command line, {@code @name} is a file of the test's folder.
 */
final class Cli implements Terminal {
  final Map<String, String> environment = new HashMap<>();

  /** The answers to prompts. Without any, there is no terminal. */
  final Queue<String> typed = new ArrayDeque<>();

  boolean outputIsTerminal;

  private final Path folder;

  Cli(Path folder) {
    this.folder = folder;
  }

  /** What a run left behind. Its messages name files without their folder. */
  @SuppressWarnings("ArrayRecordComponent") // Results are never compared.
  record Result(int status, byte[] out, String err) {
    /** The output of a success that had nothing to say. */
    byte[] bytes() {
      assertThat(err).isEmpty();
      assertThat(status).isZero();
      return out;
    }

    String text() {
      return new String(bytes(), UTF_8);
    }

    /** The output of a success, whatever it warned of. */
    byte[] despiteWarnings() {
      assertThat(err.lines()).allMatch(line -> line.startsWith("ntru: warning: "));
      assertThat(status).isZero();
      return out;
    }

    String error() {
      return oneLine(1);
    }

    String usageError() {
      return oneLine(2);
    }

    String warning() {
      assertThat(err).startsWith("ntru: warning: ");
      return oneLine(0);
    }

    private String oneLine(int expectedStatus) {
      assertThat(err).hasLineCount(1).startsWith("ntru: ").doesNotContain("Exception");
      assertThat(status).as(err).isEqualTo(expectedStatus);
      return err.substring("ntru: ".length()).strip();
    }
  }

  Result run(String line) {
    return run(line, new byte[0]);
  }

  Result run(String line, byte[] input) {
    return run(line, new ByteArrayInputStream(input));
  }

  Result run(String line, InputStream input) {
    String[] words =
        Stream.of(line.split(" ", -1))
            .filter(word -> !word.isEmpty())
            .map(word -> word.startsWith("@") ? path(word.substring(1)).toString() : word)
            .toArray(String[]::new);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Host host =
        new Host(input, out, new PrintStream(err, true, UTF_8), Map.of(), environment, this);
    int status = Main.run(host, words);
    return new Result(
        status, out.toByteArray(), err.toString(UTF_8).replace(folder + File.separator, ""));
  }

  Path path(String name) {
    return folder.resolve(name);
  }

  void write(String name, byte[] contents) throws IOException {
    Files.write(path(name), contents);
  }

  void write(String name, String contents) throws IOException {
    Files.writeString(path(name), contents);
  }

  byte[] read(String name) throws IOException {
    return Files.readAllBytes(path(name));
  }

  /** Such as "rw-------". */
  String mode(String name) throws IOException {
    Prerequisite.machine(
        folder.getFileSystem().supportedFileAttributeViews().contains("posix"), "POSIX files");
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path(name)));
  }

  /** The names in the folder, hidden ones included. */
  List<String> files() {
    return List.of(folder.toFile().list());
  }

  @Override
  public boolean isStandardOutput() {
    return outputIsTerminal;
  }

  @Override
  public boolean isStandardError() {
    return false;
  }

  @Override
  public boolean isDevice(Path device) {
    return false;
  }

  @Override
  public char[] askSecret(String prompt) {
    return typed.isEmpty() ? null : typed.remove().toCharArray();
  }
}
