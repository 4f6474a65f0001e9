package org.ntrujca.cli.io;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

/**
 * Lets Ctrl-C stop the process at once. The JVM would handle it a little later, on another thread.
 * By then the same key has killed the command that feeds this one, whose end would pass for the end
 * of the message.
 *
 * <p>{@code sun.misc.Signal} is the JDK's only access to signals. It is called by reflection, since
 * the compiler's warning about it cannot be suppressed.
 */
final class Signals {
  private record Trap(Method handle, Object signal, Object jvmHandler, Object systemDefault) {
    void set(Object handler) {
      try {
        handle.invoke(null, signal, handler);
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(e); // The same call has succeeded before.
      }
    }
  }

  private static final List<Trap> TRAPS = new ArrayList<>();

  private Signals() {}

  /** From now on the system itself kills the process, and no shutdown hook runs. */
  static void makeFatal() {
    if (ProcessHandle.current().pid() == 1) {
      return; // A container's first process receives only the signals that it handles.
    }
    try {
      Class<?> signalType = Class.forName("sun.misc.Signal");
      Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
      Method handle = signalType.getMethod("handle", signalType, handlerType);
      Object systemDefault = handlerType.getField("SIG_DFL").get(null);
      for (String name : List.of("INT", "TERM", "HUP")) {
        Object signal = signalType.getConstructor(String.class).newInstance(name);
        Object jvmHandler = handle.invoke(null, signal, systemDefault);
        TRAPS.add(new Trap(handle, signal, jvmHandler, systemDefault));
      }
    } catch (ReflectiveOperationException e) {
      // Under -Xrs they are fatal already, and Windows has no HUP.
    }
  }

  /** Hands the signals back to the JVM, for a step that a shutdown hook may have to undo. */
  static void allowHooks() {
    TRAPS.forEach(trap -> trap.set(trap.jvmHandler()));
  }

  /** Ends what {@link #allowHooks} began. */
  static void resumeFatal() {
    TRAPS.forEach(trap -> trap.set(trap.systemDefault()));
  }
}
