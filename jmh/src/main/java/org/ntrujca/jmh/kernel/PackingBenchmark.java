package org.ntrujca.jmh.kernel;

import org.ntrujca.family.ParameterSets;
import org.ntrujca.family.sves.Packing;
import org.ntrujca.family.sves.SvesSet;
import org.ntrujca.jmh.Timed;
import org.ntrujca.kernel.Conversions;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A public key or ciphertext of an IIT set to bytes and back, in pure Java. */
public class PackingBenchmark extends Timed {
  @Param({"iit-761-4591", "iit-761-4591-radix"})
  public String set;

  private Conversions conversions;
  private Packing packing;
  private short[] element;
  private byte[] packed;

  @Setup
  public void load() {
    Workload workload = new Workload(set);
    conversions = workload.kernel("java").conversions();
    packing = ((SvesSet) ParameterSets.named(set)).profile().packing();
    element = workload.element();
    packed = new byte[packing.length()];
    pack();
  }

  @Benchmark
  public byte[] pack() {
    packing.pack(conversions, element, packed);
    return packed;
  }

  @Benchmark
  public boolean unpack() {
    return packing.unpack(conversions, packed, element);
  }
}
