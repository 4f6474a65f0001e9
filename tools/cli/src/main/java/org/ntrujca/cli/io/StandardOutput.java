package org.ntrujca.cli.io;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.nio.file.Path;

/**
 * Standard output, taken away from the JVM. On SIGQUIT the JVM prints its threads to descriptor 1,
 * and a program can neither catch that signal nor turn the report off.
 *
 * @param stream unlike {@code System.out}, it reports a failed write
 * @param file a name by which to examine it
 */
record StandardOutput(OutputStream stream, Path file) {
  /**
   * Moves the output to a new descriptor. Reopening {@code /dev/fd/1} would not do: it loses the
   * offset that the shell shares with the next command. The jar's manifest opens the JDK's {@code
   * dup} to this class.
   */
  static StandardOutput take() {
    StandardOutput shared =
        new StandardOutput(
            new FileOutputStream(FileDescriptor.out), Descriptors.name(Descriptors.OUTPUT));
    try {
      return shared.carriesData() ? shared.move() : shared;
    } catch (IOException | ReflectiveOperationException | InaccessibleObjectException e) {
      return shared; // Not started from the jar, or by a JVM with other insides.
    }
  }

  /** A terminal stays where {@code test -t} finds it, and the JVM's own files stay open. */
  private boolean carriesData() throws IOException {
    Endpoint.Kind kind = Endpoint.Kind.of(file);
    return kind != Endpoint.Kind.UNKNOWN
        && kind != Endpoint.Kind.DEVICE
        && Descriptors.allows(file, Descriptors.Use.WRITING);
  }

  private StandardOutput move() throws IOException, ReflectiveOperationException {
    int copy = (int) call("sun.nio.fs.UnixNativeDispatcher", "dup", Descriptors.OUTPUT);
    FileDescriptor descriptor = (FileDescriptor) call("sun.nio.ch.IOUtil", "newFD", copy);
    stream.close(); // The JDK puts /dev/null in the place of a standard stream.
    return new StandardOutput(new FileOutputStream(descriptor), Descriptors.name(copy));
  }

  private static Object call(String type, String name, int descriptor)
      throws ReflectiveOperationException {
    Method method = Class.forName(type).getDeclaredMethod(name, int.class);
    method.setAccessible(true);
    return method.invoke(null, descriptor);
  }
}
