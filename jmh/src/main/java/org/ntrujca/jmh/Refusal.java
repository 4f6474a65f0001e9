package org.ntrujca.jmh;

/** A user's mistake, in one line. It has no stack trace, since JMH would print that too. */
public final class Refusal extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public Refusal(String reason) {
    super(reason.replaceAll("\\R", " "));
    setStackTrace(new StackTraceElement[0]);
  }

  public static void unless(boolean condition, String reason) {
    if (!condition) {
      throw new Refusal(reason);
    }
  }
}
