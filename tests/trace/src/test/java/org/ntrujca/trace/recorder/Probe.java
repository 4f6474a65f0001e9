package org.ntrujca.trace.recorder;

import java.lang.reflect.Array;
import java.math.BigInteger;
import java.nio.Buffer;
import java.util.Arrays;
import java.util.concurrent.Callable;

/** What instrumented code calls. It records for one thread at a time, and ignores all others. */
public final class Probe {
  private static Thread watched;
  private static Trace trace;

  private Probe() {}

  static synchronized Object recordInto(Trace target, Callable<?> call) throws Exception {
    trace = target;
    watched = Thread.currentThread();
    try {
      return call.call();
    } finally {
      watched = null;
    }
  }

  public static void equal(int a, int b, int site) {
    value(a == b ? 1 : 0, site);
  }

  @SuppressWarnings("ReferenceEquality") // As the jump compares them.
  public static void equal(Object a, Object b, int site) {
    value(a == b ? 1 : 0, site);
  }

  public static void less(int a, int b, int site) {
    value(a < b ? 1 : 0, site);
  }

  public static void greater(int a, int b, int site) {
    value(a > b ? 1 : 0, site);
  }

  public static void value(int value, int site) {
    if (Thread.currentThread() == watched) {
      trace.add(value, site);
    }
  }

  public static void value(long value, int site) {
    value((int) value + 31 * (int) (value >>> Integer.SIZE), site);
  }

  public static void value(float value, int site) {
    value(Float.floatToRawIntBits(value), site);
  }

  public static void value(double value, int site) {
    value(Double.doubleToRawLongBits(value), site);
  }

  /** Records the shape of an object, and the data in it if it is of a kind that holds data. */
  public static void value(Object value, int site) {
    shape(value, site);
    if (value instanceof Object[] elements) {
      for (Object element : elements) {
        value(element, site);
      }
    } else if (value instanceof CharSequence text) {
      value(text.toString().hashCode(), site);
    } else if (value instanceof Buffer
        || value instanceof BigInteger
        || (value != null && value.getClass().isArray())) {
      value(Arrays.deepHashCode(new Object[] {value}), site);
    }
  }

  /** Records how much an array or a buffer holds, and where, but not what. */
  public static void shape(Object value, int site) {
    if (value instanceof Buffer buffer) {
      value(buffer.position(), site);
      value(buffer.limit(), site);
    } else if (value != null && value.getClass().isArray()) {
      value(Array.getLength(value), site);
    }
  }
}
