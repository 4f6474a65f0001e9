package org.ntrujca.agent;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import javax.crypto.Cipher;
import org.jspecify.annotations.Nullable;

/** The entry point of {@code -javaagent:ntru-agent.jar}. */
public final class Agent {
  private Agent() {}

  /**
   * Patches {@code Cipher}, or says on standard error why not; the application starts either way.
   * It initialises no security class, so the application can still configure those.
   */
  public static void premain(@Nullable String options, Instrumentation instrumentation) {
    String obstacle = install(instrumentation);
    if (obstacle != null) {
      System.err.println(
          "ntru-agent: cannot patch Java "
              + Runtime.version()
              + " ("
              + obstacle
              + "); write NTRU/<set>/SVES in place of NTRU/<set>");
    }
  }

  /** Returns what went wrong, or null. */
  private static @Nullable String install(Instrumentation instrumentation) {
    Class<?> cipher = Cipher.class;
    Transformer transformer = new Transformer(cipher);
    try {
      // It stays registered, or another agent's retransformation would undo the patch.
      instrumentation.addTransformer(transformer, /* canRetransform= */ true);
      instrumentation.retransformClasses(cipher);
      return transformer.obstacle;
    } catch (UnmodifiableClassException | RuntimeException | LinkageError e) {
      instrumentation.removeTransformer(transformer);
      return e.toString();
    }
  }

  private static final class Transformer implements ClassFileTransformer {
    private final Class<?> target;

    /** Kept here because the JVM discards whatever a transformer throws. */
    private volatile @Nullable String obstacle = "the JVM did not offer the class";

    Transformer(Class<?> target) {
      this.target = target;
    }

    @Override
    public byte @Nullable [] transform(
        @Nullable ClassLoader loader,
        @Nullable String name,
        @Nullable Class<?> redefined,
        @Nullable ProtectionDomain domain,
        byte[] classFile) {
      if (redefined != target) {
        return null;
      }
      try {
        byte[] patched = CipherPatch.apply(classFile);
        obstacle = null;
        return patched;
      } catch (RuntimeException e) {
        obstacle = e.getMessage() != null ? e.getMessage() : e.toString();
        return null;
      }
    }
  }
}
