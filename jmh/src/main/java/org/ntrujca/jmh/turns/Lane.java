package org.ntrujca.jmh.turns;

import java.util.concurrent.Callable;
import org.apache.commons.math3.util.ResizableDoubleArray;
import org.openjdk.jmh.infra.Blackhole;

/** A job that has started, and its laps so far. */
final class Lane {
  /** Twice the calls after which HotSpot gives a method without loops to its best compiler. */
  private static final int CALLS_TO_WARM = 30_000;

  private final Callable<?> call;
  private final int operationsPerCall;
  private final ResizableDoubleArray laps = new ResizableDoubleArray();

  /** Fixed before a lap, because reading the clock at each call would burden the faster job. */
  private int calls = 1;

  private long callsUntilWarm = CALLS_TO_WARM;

  Lane(Job job) throws Exception {
    call = job.start();
    operationsPerCall = job.operationsPerCall();
  }

  void runLap(int micros, Blackhole sink) throws Exception {
    long start = System.nanoTime();
    for (int i = 0; i < calls; i++) {
      Object result = call.call();
      if (result instanceof Lap lap) {
        laps.addElement(lap.microsPerCall());
        callsUntilWarm = 0; // It is native code.
        return;
      }
      sink.consume(result);
    }
    double each = Math.max(1, System.nanoTime() - start) / 1000.0 / calls;
    laps.addElement(each / operationsPerCall);
    callsUntilWarm -= calls;
    calls = Math.max(1, (int) (micros / each));
  }

  boolean isWarm() {
    return callsUntilWarm <= 0;
  }

  /** Microseconds for one operation, in each lap. */
  double[] laps() {
    return laps.getElements();
  }

  void forgetLaps() {
    laps.clear();
  }
}
