package org.ntrujca.jmh;

import java.util.List;
import org.ntrujca.jmh.contender.Contender;
import org.ntrujca.jmh.turns.Job;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Whole operations through each library's public API, on a short message and a loaded key. */
public class CipherBenchmark extends Timed {
  static final List<String> OPERATIONS = List.of("keygen", "encrypt", "decrypt");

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

  static Job job(String operation, String contender) {
    return Job.of(CipherBenchmark.class, operation).with("contender", contender);
  }

  @Setup
  public void load() throws Exception {
    library = Contender.named(contender);
    message = new byte[length];
    for (int i = 0; i < CIPHERTEXTS; i++) {
      ciphertexts[i] = library.encryptor().apply(message);
    }
  }

  @Benchmark
  public Object keygen() throws Exception {
    return library.generator().call();
  }

  @Benchmark
  public byte[] encrypt() throws Exception {
    return library.encryptor().apply(message);
  }

  @Benchmark
  public byte[] decrypt() throws Exception {
    turn = (turn + 1) % CIPHERTEXTS;
    return library.decryptor().apply(ciphertexts[turn]);
  }
}
