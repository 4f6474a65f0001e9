package org.ntrujca.jca;

import java.io.IOException;
import java.lang.StackWalker.StackFrame;
import java.security.GeneralSecurityException;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.CipherOutputStream;

/**
 * Gets a failure past {@link CipherOutputStream#close}, which discards the checked exceptions of
 * {@code doFinal} and so makes a refused message look like a shorter one.
 */
final class SwallowedFailure {
  private SwallowedFailure() {}

  /**
   * If that method has called {@code doFinal}, throws the failure as the {@link IOException} that
   * it declares and that its callers handle. Otherwise does nothing.
   */
  static void prevent(GeneralSecurityException failure) {
    if (StackWalker.getInstance().walk(SwallowedFailure::isCalledByClose)) {
      throwUndeclared(new IOException(failure.getMessage(), failure));
    }
  }

  private static boolean isCalledByClose(Stream<StackFrame> frames) {
    return frames
        .dropWhile(frame -> !isIn(Cipher.class, frame))
        .dropWhile(frame -> isIn(Cipher.class, frame))
        .limit(1)
        .anyMatch(
            caller ->
                isIn(CipherOutputStream.class, caller) && caller.getMethodName().equals("close"));
  }

  private static boolean isIn(Class<?> type, StackFrame frame) {
    return frame.getClassName().equals(type.getName());
  }

  @SuppressWarnings("unchecked") // The compiler takes E for RuntimeException; the JVM never checks.
  private static <E extends Exception> void throwUndeclared(Exception exception) throws E {
    throw (E) exception;
  }
}
