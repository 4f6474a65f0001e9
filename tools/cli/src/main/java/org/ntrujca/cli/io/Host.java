package org.ntrujca.cli.io;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one run of a command has around it: standard streams, environment and terminal. */
public final class Host {
  /** What Java makes of the bytes of an argument, a variable or a text that it cannot decode. */
  public static final char UNDECODED = '\uFFFD';

  /** A message may quote a file, whose author chose the length. */
  private static final int MAX_MESSAGE_LENGTH = 1000;

  private final InputStream in;
  private final OutputStream out;
  private final Map<Integer, Path> files;
  private final PrintStream err;
  private final Map<String, String> environment;
  private final Terminal terminal;

  /** {@code files} has a name for each standard stream that can be examined, by descriptor. */
  public Host(
      InputStream in,
      OutputStream out,
      PrintStream err,
      Map<Integer, Path> files,
      Map<String, String> environment,
      Terminal terminal) {
    this.in = in;
    this.out = out;
    this.files = files;
    this.err = err;
    this.environment = environment;
    this.terminal = terminal;
  }

  /** This process, whose standard output and signals the JVM no longer has after this call. */
  public static Host system() {
    StandardOutput out = StandardOutput.take();
    Signals.makeFatal();
    Map<Integer, Path> files =
        Map.of(
            Descriptors.INPUT, Descriptors.name(Descriptors.INPUT),
            Descriptors.OUTPUT, out.file(),
            Descriptors.ERROR, Descriptors.name(Descriptors.ERROR));
    return new Host(
        new FileInputStream(FileDescriptor.in),
        out.stream(),
        System.err,
        Descriptors.ARE_SHOWN ? files : Map.of(),
        System.getenv(),
        new SystemTerminal());
  }

  /** Makes one harmless line of text that may quote a file or a file's name. */
  public static String printable(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", "?");
  }

  public Terminal terminal() {
    return terminal;
  }

  public @Nullable String variable(String name) {
    return environment.get(name);
  }

  public void error(String message) {
    boolean fits = message.length() <= MAX_MESSAGE_LENGTH;
    err.println(
        "ntru: " + printable(fits ? message : message.substring(0, MAX_MESSAGE_LENGTH) + "..."));
  }

  public void warn(String message) {
    error("warning: " + message);
  }

  InputStream standardInput() {
    return in;
  }

  OutputStream standardOutput() {
    return out;
  }

  @Nullable Path fileOf(int descriptor) {
    return descriptor > Descriptors.ERROR ? Descriptors.name(descriptor) : files.get(descriptor);
  }

  PrintStream standardError() {
    return err;
  }
}
