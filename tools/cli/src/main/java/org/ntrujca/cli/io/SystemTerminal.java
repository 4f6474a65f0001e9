package org.ntrujca.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The process's terminal. {@link Console} exists only while neither input nor output is redirected,
 * which a filter's usually are, so where there is a {@code /dev/tty} this asks the system's tools.
 */
final class SystemTerminal implements Terminal {
  private static final File TTY = new File("/dev/tty");

  @Override
  public boolean isStandardOutput() {
    return isTerminal(Descriptors.OUTPUT, Redirect.INHERIT);
  }

  @Override
  public boolean isStandardError() {
    return isTerminal(Descriptors.ERROR, Redirect.INHERIT);
  }

  @Override
  public boolean isDevice(Path device) {
    return isTerminal(Descriptors.OUTPUT, Redirect.appendTo(device.toFile()));
  }

  @Override
  public char @Nullable [] askSecret(String prompt) throws IOException {
    if (!TTY.exists()) {
      Console console = console();
      return console == null ? null : console.readPassword("%s", prompt);
    }
    String settings = stty("-g");
    if (settings == null) {
      return null;
    }
    Thread restore = new Thread(() -> stty(settings));
    Runtime.getRuntime().addShutdownHook(restore);
    Signals.allowHooks();
    try {
      return stty("-echo") == null ? null : readLine(prompt);
    } finally {
      stty(settings);
      Signals.resumeFatal();
      Runtime.getRuntime().removeShutdownHook(restore);
    }
  }

  private static char[] readLine(String prompt) throws IOException {
    try (OutputStream screen = new FileOutputStream(TTY);
        InputStream keyboard = new FileInputStream(TTY)) {
      screen.write(prompt.getBytes(UTF_8));
      // A terminal delivers one whole line for each read.
      byte[] line = new byte[SecretText.MAX_LINE_BYTES];
      int length = Math.max(0, keyboard.read(line));
      screen.write('\n');
      return SecretText.firstLine(line, length);
    }
  }

  private static boolean isTerminal(int descriptor, Redirect output) {
    if (!TTY.exists()) {
      return console() != null;
    }
    try {
      return succeeds(
          new ProcessBuilder("/bin/sh", "-c", "test -t " + descriptor)
              .inheritIO()
              .redirectOutput(output)
              .start());
    } catch (IOException noShell) {
      return console() != null;
    }
  }

  /** Java 22 to 24 offer a console even when it is redirected, and a new method to tell. */
  @SuppressWarnings("SystemConsoleNull")
  private static @Nullable Console console() {
    Console console = System.console();
    try {
      return console != null && (boolean) Console.class.getMethod("isTerminal").invoke(console)
          ? console
          : null;
    } catch (ReflectiveOperationException beforeJava22) {
      return console;
    }
  }

  /** What it printed, or null if the process has no terminal. */
  private static @Nullable String stty(String argument) {
    try {
      Process stty =
          new ProcessBuilder("stty", argument)
              .redirectInput(TTY)
              .redirectError(Redirect.DISCARD)
              .start();
      String printed = new String(stty.getInputStream().readAllBytes(), UTF_8).strip();
      return succeeds(stty) ? printed : null;
    } catch (IOException noTerminal) {
      return null;
    }
  }

  private static boolean succeeds(Process process) throws InterruptedIOException {
    try {
      return process.waitFor() == 0;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }
}
