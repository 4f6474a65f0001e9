package org.ntrujca.jmh;

import java.util.concurrent.TimeUnit;
import org.ntrujca.jmh.contender.Contender;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Whole operations through each library's public API, on a short message and a loaded key. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(2)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
public class CipherBenchmark {
  /** More than a branch predictor can learn, which would flatter variable-time code. */
  private static final int CIPHERTEXTS = 64;

  /** Any name that {@link Contender#named} takes. */
  @Param({"avx2:ees743ep1", "java:ees743ep1", "net.sf.ntru:APR2011_743_FAST"})
  public String contender;

  /** Of the message, in bytes. */
  @Param("" + Contender.MESSAGE_LENGTH)
  public int length;

  private Contender library;
  private byte[] message;
  private final byte[][] ciphertexts = new byte[CIPHERTEXTS][];
  private int turn;

  @Setup
  public void load() throws Exception {
    library = Contender.named(contender);
    message = new byte[length];
    for (int i = 0; i < CIPHERTEXTS; i++) {
      ciphertexts[i] = library.encrypt(message);
    }
  }

  @Benchmark
  public Object keygen() throws Exception {
    return library.generate();
  }

  @Benchmark
  public byte[] encrypt() throws Exception {
    return library.encrypt(message);
  }

  @Benchmark
  public byte[] decrypt() throws Exception {
    turn = (turn + 1) % CIPHERTEXTS;
    return library.decrypt(ciphertexts[turn]);
  }
}
