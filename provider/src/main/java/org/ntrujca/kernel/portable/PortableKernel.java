package org.ntrujca.kernel.portable;

import java.security.GeneralSecurityException;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.kernel.Hash;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.Primitives;
import org.ntrujca.kernel.Scratch;
import org.ntrujca.kernel.index.Bailey;
import org.ntrujca.kernel.index.Hybrid;
import org.ntrujca.kernel.index.Lee;
import org.ntrujca.kernel.index.PatternMultiplication;
import org.ntrujca.kernel.portable.hash.Aes256;
import org.ntrujca.kernel.portable.hash.ChaCha20;
import org.ntrujca.kernel.portable.hash.CounterStream;
import org.ntrujca.kernel.portable.hash.LengthHidingHash;
import org.ntrujca.kernel.portable.sample.SortingNetwork;
import org.ntrujca.ring.Ring;

/** The kernel named {@code java}. */
public final class PortableKernel implements Kernel {
  public static final Kernel INSTANCE = new PortableKernel();

  private final List<Multiplier> multipliers =
      List.of(
          new Multiplier("java", this, PortableArithmetic::new),
          Multiplier.byIndex("pattern", this, PatternMultiplication::new),
          Multiplier.byIndex("lee", this, Lee::withoutStoredTables),
          Multiplier.byIndex("bailey", this, Bailey::new),
          Multiplier.byIndex("hybrid", this, Hybrid::new));

  private PortableKernel() {}

  @Override
  public List<Multiplier> multipliers() {
    return multipliers;
  }

  @Override
  public Arithmetic arithmetic(Ring ring) {
    return new PortableArithmetic(ring);
  }

  @Override
  public Conversions conversions() {
    return PortableConversions.INSTANCE;
  }

  @Override
  public void sort(int[] words) {
    try (Scratch scratch = Scratch.borrow()) {
      SortingNetwork.sort(words, scratch);
    }
  }

  @Override
  public void hashHidingLength(Hash hash, byte[] head, int headLength, byte[] tail, byte[] digest) {
    try (Scratch scratch = Scratch.borrow()) {
      LengthHidingHash.hash(hash, head, headLength, tail, digest, scratch);
    }
  }

  @Override
  public void expandHidingLength(
      Hash hash, byte[] head, int headLength, byte[] tail, byte[] stream) {
    try (Scratch scratch = Scratch.borrow()) {
      LengthHidingHash.expand(hash, head, headLength, tail, stream, scratch);
    }
  }

  @Override
  public void hashStream(Hash hash, byte[] z, int counterLength, byte[] stream) {
    try (Scratch scratch = Scratch.borrow()) {
      CounterStream.fill(hash, z, counterLength, stream, scratch);
    }
  }

  @Override
  public void keyStream(byte[] key, int nonce, byte[] stream) {
    try (Scratch scratch = Scratch.borrow()) {
      ChaCha20.fill(key, nonce, stream, scratch);
    }
  }

  @Override
  public void aesStream(byte[] key, byte[] stream) {
    try (Scratch scratch = Scratch.borrow()) {
      Aes256.fill(key, stream, scratch);
    }
  }

  @Override
  public void publicAesStream(byte[] key, byte[] stream) {
    try {
      Cipher aes = Primitives.aesCtr();
      aes.init(
          Cipher.ENCRYPT_MODE, new SecretKeySpec(key, "AES"), new IvParameterSpec(new byte[16]));
      aes.doFinal(new byte[stream.length], 0, stream.length, stream);
    } catch (GeneralSecurityException limitedPolicy) {
      aesStream(key, stream);
    }
  }
}
