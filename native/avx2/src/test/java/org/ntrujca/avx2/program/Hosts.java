package org.ntrujca.avx2.program;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.kernel.NativeKernel;
import org.ntrujca.ring.Ring;

/** Programs that run the {@link Application} in awkward circumstances. */
public final class Hosts {
  private Hosts() {}

  /** Like a server that starts two applications at once, each with its own copy of the jars. */
  public static final class TwoClassLoaders {
    public static void main(String[] sets) throws Exception {
      List<URL> jars = new ArrayList<>();
      for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
        jars.add(Path.of(entry).toUri().toURL());
      }
      Callable<Object> deployment =
          () ->
              new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())
                  .loadClass(Application.class.getName())
                  .getMethod("main", String[].class)
                  .invoke(null, (Object) sets);
      var threads = Executors.newFixedThreadPool(2);
      List<Future<Object>> outcomes = threads.invokeAll(List.of(deployment, deployment));
      threads.shutdown();
      for (Future<Object> outcome : outcomes) {
        outcome.get();
      }
    }
  }

  public static final class Interrupted {
    public static void main(String[] sets) throws GeneralSecurityException {
      Thread.currentThread().interrupt();
      Application.main(sets);
      if (!Thread.interrupted()) {
        throw new AssertionError("the interrupt was swallowed");
      }
    }
  }

  /** Runs out of stack the first time that it asks for the kernel. */
  public static final class FirstAttemptOverflows {
    public static void main(String[] sets) throws GeneralSecurityException {
      Properties real = System.getProperties();
      System.setProperties(new Overflowing(real));
      try {
        throw new AssertionError("no overflow: " + NativeKernel.status());
      } catch (StackOverflowError expected) {
        System.setProperties(real);
      }
      Application.main(sets);
    }

    private static final class Overflowing extends Properties {
      private static final long serialVersionUID = 1;

      Overflowing(Properties defaults) {
        super(defaults);
      }

      @Override
      public String getProperty(String name) {
        if (name.equals("org.ntrujca.tmpdir")) {
          throw new StackOverflowError();
        }
        return super.getProperty(name);
      }
    }
  }

  /** Ends without the shutdown hooks, as a killed process does. */
  public static final class Halting {
    public static void main(String[] sets) throws GeneralSecurityException {
      Application.main(sets);
      Runtime.getRuntime().halt(0);
    }
  }

  /** Makes the calls that need most stack, with no more than the JVM grants any native method. */
  public static final class OutOfStack {
    public static void main(String[] sets) throws GeneralSecurityException {
      for (Ring ring :
          List.of(Ring.cyclic(1523, 2048), Ring.trinomial(1277, 7879), Ring.cyclic(1523, 3))) {
        Arithmetic arithmetic = NativeKernel.get().orElseThrow().arithmetic(ring);
        short[] operand = ring.zero();
        short[] result = ring.zero();
        atTheBrink(() -> arithmetic.invert(operand, result));
        atTheBrink(() -> arithmetic.multiply(operand, operand, result));
        atTheBrink(() -> arithmetic.prepareElement(operand).times(operand, result));
      }
      Application.main(sets);
    }

    private static void atTheBrink(Runnable call) {
      call.run(); // Linking the method needs more stack than calling it.
      descend(call);
    }

    @SuppressWarnings("InfiniteRecursion") // The overflow is what it is for.
    private static void descend(Runnable call) {
      try {
        descend(call);
      } catch (StackOverflowError e) {
        call.run();
      }
    }
  }
}
