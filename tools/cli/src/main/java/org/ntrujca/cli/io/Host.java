package org.ntrujca.cli.io;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one run of a command has around it: standard streams, environment and terminal. */
public final class Host {
  /** A message may quote a file, whose author chose the length. */
  private static final int MAX_MESSAGE_LENGTH = 1000;

  private final InputStream in;
  private final OutputStream out;
  private final @Nullable Path outAsFile;
  private final PrintStream err;
  private final Map<String, String> environment;
  private final Terminal terminal;
  private boolean inTaken;

  /** {@code outAsFile} is a name for {@code out}, if it has one. */
  public Host(
      InputStream in,
      OutputStream out,
      @Nullable Path outAsFile,
      PrintStream err,
      Map<String, String> environment,
      Terminal terminal) {
    this.in = in;
    this.out = out;
    this.outAsFile = outAsFile;
    this.err = err;
    this.environment = environment;
    this.terminal = terminal;
  }

  /** This process. It avoids {@code System.out}, which hides a failed write. */
  public static Host system() {
    return new Host(
        new FileInputStream(FileDescriptor.in),
        new FileOutputStream(FileDescriptor.out),
        Path.of("/dev/stdout"),
        System.err,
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

  /** A second reader would find it empty, and might encrypt nothing with success. */
  InputStream takeStandardInput() throws Failure {
    if (inTaken) {
      throw Failure.usage("standard input cannot serve twice; name a file for one of its uses");
    }
    inTaken = true;
    return in;
  }

  OutputStream standardOutput() {
    return out;
  }

  @Nullable Path standardOutputAsFile() {
    return outAsFile;
  }

  PrintStream standardError() {
    return err;
  }
}
