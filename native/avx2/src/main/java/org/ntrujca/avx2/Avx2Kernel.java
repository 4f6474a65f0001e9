package org.ntrujca.avx2;

import java.util.List;
import java.util.Optional;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.kernel.FusedNtruKem;
import org.ntrujca.kernel.FusedSntrup;
import org.ntrujca.kernel.FusedSves;
import org.ntrujca.kernel.Hash;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.NativeKernel;
import org.ntrujca.ring.Ring;

/** The kernel named {@code avx2}. It exists only once the library and the CPU have been checked. */
final class Avx2Kernel implements Kernel {
  private final List<Multiplier> multipliers =
      List.of(new Multiplier(NativeKernel.NAME, this, this::arithmetic));
  private final boolean mayUseShaExtensions;
  private final Avx2Hash hashes;

  Avx2Kernel(boolean mayUseShaExtensions) {
    this.mayUseShaExtensions = mayUseShaExtensions;
    this.hashes = new Avx2Hash(mayUseShaExtensions);
  }

  @Override
  public List<Multiplier> multipliers() {
    return multipliers;
  }

  @Override
  public Arithmetic arithmetic(Ring ring) {
    return ring.hasPrimeModulus() ? new PrimeArithmetic(ring) : new CyclicArithmetic(ring);
  }

  @Override
  public Conversions conversions() {
    return Avx2Conversions.INSTANCE;
  }

  @Override
  public void sort(int[] words) {
    Avx2Sort.sort(words);
  }

  @Override
  public void hashHidingLength(Hash hash, byte[] head, int headLength, byte[] tail, byte[] digest) {
    hashes.hash(hash, head, headLength, tail, digest);
  }

  @Override
  public void hashStream(Hash hash, byte[] z, int counterLength, byte[] stream) {
    hashes.stream(hash, z, counterLength, stream);
  }

  @Override
  public void keyStream(byte[] key, int nonce, byte[] stream) {
    Avx2KeyStream.fill(key, nonce, stream);
  }

  @Override
  public void aesStream(byte[] key, byte[] stream) {
    Avx2KeyStream.fillByAes(key, stream);
  }

  @Override
  public Optional<FusedSves> fusedSves(FusedSves.Parameters set) {
    return Optional.of(new Avx2Sves(set, mayUseShaExtensions));
  }

  @Override
  public Optional<FusedSntrup> fusedSntrup(Ring ring, int weight) {
    return Optional.of(new Avx2Sntrup(ring.n(), ring.q(), weight));
  }

  @Override
  public Optional<FusedNtruKem> fusedNtruKem(Ring ring, int weight) {
    return Optional.of(new Avx2NtruKem(ring.n(), ring.q(), weight));
  }
}
