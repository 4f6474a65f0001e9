package org.ntrujca.trace.recorder;

import java.lang.reflect.Method;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Runs each test in the {@link TracingLoader}, on a new instance of that loader's copy of its
 * class. Its parameters must be of the JDK's types.
 */
public final class Traced implements InvocationInterceptor {
  private static final ClassLoader LOADER = new TracingLoader();

  @Override
  public void interceptTestMethod(
      Invocation<Void> original, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws ReflectiveOperationException {
    original.skip();
    Method test = call.getExecutable();
    Class<?> copy = LOADER.loadClass(call.getTargetClass().getName());
    ReflectionSupport.invokeMethod(
        copy.getDeclaredMethod(test.getName(), test.getParameterTypes()),
        ReflectionSupport.newInstance(copy),
        call.getArguments().toArray());
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<Void> original, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws ReflectiveOperationException {
    interceptTestMethod(original, call, context);
  }
}
