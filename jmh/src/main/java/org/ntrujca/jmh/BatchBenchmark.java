package org.ntrujca.jmh;

import java.security.KeyPair;
import java.util.List;
import org.ntrujca.Ntru;
import org.ntrujca.spec.NtruParameterSpec;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;

/** The time of each key in a batch, on the default kernel. */
public class BatchBenchmark extends Timed {
  static final int KEYS = 32;

  @Param("sntrup761")
  public String set;

  @Benchmark
  @OperationsPerInvocation(KEYS)
  public List<KeyPair> keygen() {
    return Ntru.generateKeyPairs(NtruParameterSpec.forName(set), KEYS);
  }
}
