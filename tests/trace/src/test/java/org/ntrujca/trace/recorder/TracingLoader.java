package org.ntrujca.trace.recorder;

import java.io.IOException;
import java.io.InputStream;

/**
 * Has its own copies of the project's classes and Bouncy Castle's, with probes in them. It has the
 * tests too, without probes, so that they call those copies.
 */
final class TracingLoader extends ClassLoader {
  TracingLoader() {
    super("tracing", TracingLoader.class.getClassLoader());
  }

  static boolean defines(String name) {
    return (name.startsWith("org.ntrujca.") || name.startsWith("org.bouncycastle."))
        && !name.startsWith(TracingLoader.class.getPackageName());
  }

  /** The controls are the only part of the tests that has probes. */
  private static boolean hasProbes(String name) {
    return name.startsWith("org.ntrujca.trace.Leaks")
        || !(name.startsWith("org.ntrujca.trace.") || name.startsWith("org.ntrujca.support."));
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!defines(name)) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : findClass(name);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    try (InputStream file = getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (file == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] plain = file.readAllBytes();
      byte[] code = hasProbes(name) ? Instrumenter.instrument(plain) : plain;
      return defineClass(name, code, 0, code.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
