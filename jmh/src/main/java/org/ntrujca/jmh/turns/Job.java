package org.ntrujca.jmh.turns;

import static java.util.stream.Collectors.toMap;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.Callable;
import org.ntrujca.jmh.Refusal;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * A benchmark method with its parameters. One that is left out takes its first default.
 *
 * @param text such as {@code org.ntrujca.jmh.CipherBenchmark encrypt contender=jdk:X25519}
 */
public record Job(String text) {
  public static Job of(Class<?> benchmark, String method) {
    return new Job(benchmark.getName() + " " + method);
  }

  public Job with(String parameter, Object value) {
    Refusal.unless(
        value.toString().matches("[^\\s;]+"), "\"" + value + "\" is no name of a " + parameter);
    return new Job(text + " " + parameter + "=" + value);
  }

  /**
   * Sets up an instance of the benchmark as JMH would, and returns the call to time.
   *
   * @throws Refusal if the parameters make no sense
   */
  public Callable<?> start() throws Exception {
    String[] words = text.split(" ", -1);
    Map<String, String> values =
        Arrays.stream(words, 2, words.length)
            .map(setting -> setting.split("=", 2))
            .collect(toMap(pair -> pair[0], pair -> pair[1]));

    Method timed = method();
    Class<?> type = timed.getDeclaringClass();
    Object benchmark = type.getConstructor().newInstance();
    for (Field field : type.getFields()) {
      Param defaults = field.getAnnotation(Param.class);
      if (defaults != null) {
        String value = values.remove(field.getName());
        field.set(benchmark, parse(value != null ? value : defaults.value()[0], field.getType()));
      }
    }
    if (!values.isEmpty()) {
      throw new NoSuchFieldException(words[0] + " has no parameter " + values.keySet());
    }
    for (Method method : type.getMethods()) {
      if (method.isAnnotationPresent(Setup.class)) {
        setUp(method, benchmark);
      }
    }
    return () -> timed.invoke(benchmark);
  }

  /** As in JMH, a batch is timed for each of its operations. */
  int operationsPerCall() throws ReflectiveOperationException {
    OperationsPerInvocation batch = method().getAnnotation(OperationsPerInvocation.class);
    return batch == null ? 1 : batch.value();
  }

  private Method method() throws ReflectiveOperationException {
    String[] words = text.split(" ", 3);
    return Class.forName(words[0]).getMethod(words[1]);
  }

  private static void setUp(Method method, Object benchmark) throws Exception {
    try {
      method.invoke(benchmark);
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof Exception cause ? cause : e;
    }
  }

  private static Object parse(String value, Class<?> type) {
    if (type == int.class) {
      return Integer.valueOf(value);
    }
    return type == boolean.class ? Boolean.valueOf(value) : value;
  }
}
