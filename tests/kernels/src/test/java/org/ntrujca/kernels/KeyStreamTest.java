package org.ntrujca.kernels;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.Provider;
import java.security.Security;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.crypto.Cipher;
import javax.crypto.spec.ChaCha20ParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.util.Pack;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.ntrujca.Encapsulation;
import org.ntrujca.Ntru;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.scheme.SeedExpander;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.support.ReplayRandom;
import org.ntrujca.support.Seeded;

/** Both kernels' ChaCha20 and AES against the JDK's. */
class KeyStreamTest {
  private final Random random = new Random(8439);

  @ParameterizedTest
  @FieldSource("org.ntrujca.kernels.Backends#KERNELS")
  void anyLengthOfStreamReplacesWhatTheArrayHeld(Backend backend) throws GeneralSecurityException {
    Kernel kernel = Backends.require(backend).kernel();
    for (int length : List.of(0, 1, 63, 64, 65, 191, 511, 512, 513, 1024, 3044, 5108, 8192, 8193)) {
      byte[] key = Seeded.bytes(random, Kernel.STREAM_KEY_LENGTH);
      int nonce = random.nextInt();
      byte[] stream = Seeded.bytes(random, length);
      kernel.keyStream(key, nonce, stream);

      assertThat(stream).isEqualTo(chaCha20(key, nonce, length));
    }
  }

  /** The longest streams carry from the last byte of the counter. */
  @ParameterizedTest
  @FieldSource("org.ntrujca.kernels.Backends#KERNELS")
  void anyLengthOfAesStreamIsTheJdks(Backend backend) throws GeneralSecurityException {
    Kernel kernel = Backends.require(backend).kernel();
    Cipher aes = Cipher.getInstance("AES/CTR/NoPadding", "SunJCE");
    for (int length :
        List.of(0, 1, 15, 16, 17, 127, 128, 129, 1023, 1024, 1025, 3044, 5108, 8192)) {
      byte[] key = Seeded.bytes(random, Kernel.STREAM_KEY_LENGTH);
      byte[] stream = Seeded.bytes(random, length);
      byte[] publicStream = stream.clone();
      kernel.aesStream(key, stream);
      kernel.publicAesStream(key, publicStream);

      aes.init(
          Cipher.ENCRYPT_MODE, new SecretKeySpec(key, "AES"), new IvParameterSpec(new byte[16]));
      assertThat(stream).isEqualTo(aes.doFinal(new byte[length])).isEqualTo(publicStream);
    }
  }

  @ParameterizedTest
  @FieldSource("org.ntrujca.kernels.Backends#KERNELS")
  void eachRequestToAnExpandedSeedHasItsOwnNonce(Backend backend) throws GeneralSecurityException {
    byte[] seed = Seeded.bytes(random, Kernel.STREAM_KEY_LENGTH);
    try (SeedExpander source =
        new SeedExpander(
            new ReplayRandom(seed)::nextBytes, Backends.require(backend).multiplier())) {
      for (int request = 0; request < 3; request++) {
        byte[] stream = new byte[100];
        source.nextBytes(stream);
        assertThat(stream).isEqualTo(chaCha20(seed, request, stream.length));
      }
    }
  }

  @ParameterizedTest
  @FieldSource("org.ntrujca.kernels.Backends#KERNELS")
  void theKemNeedsNoPolicyAndAsksNoProviderForACipher(Backend backend) {
    List<String> options = List.of("-Dorg.ntrujca.multiplier=" + Backends.require(backend).label());
    assertThat(Fork.of(options, Restricted.class).output().lines())
        .containsExactly("agreed: true", "agreed: true", "AES keys: 128");
  }

  private static byte[] chaCha20(byte[] key, int nonce, int length)
      throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("ChaCha20", "SunJCE");
    byte[] wholeNonce = Pack.intToLittleEndian(new int[] {nonce, 0, 0});
    cipher.init(
        Cipher.ENCRYPT_MODE,
        new SecretKeySpec(key, "ChaCha20"),
        new ChaCha20ParameterSpec(wholeNonce, 0));
    return cipher.doFinal(new byte[length]);
  }

  /** Has the limited policy, and a first provider that prints each cipher that it is asked for. */
  static final class Restricted {
    private Restricted() {}

    public static void main(String[] args) throws GeneralSecurityException {
      Security.setProperty("crypto.policy", "limited");
      Security.insertProviderAt(new Listener(), 1);
      for (String set : List.of("sntrup653", "ntrulpr653")) {
        KeyPair keys = Ntru.generateKeyPair(NtruParameterSpec.forName(set));
        Encapsulation sent = Ntru.encapsulate(keys.getPublic());
        byte[] received = Ntru.decapsulate(keys.getPrivate(), sent.ciphertext());
        System.out.println("agreed: " + Arrays.equals(received, sent.secret()));
      }
      System.out.println("AES keys: " + Cipher.getMaxAllowedKeyLength("AES"));
    }
  }

  private static final class Listener extends Provider {
    private static final long serialVersionUID = 1;

    Listener() {
      super("Listener", "1", "Offers nothing");
    }

    @Override
    public synchronized Service getService(String type, String algorithm) {
      if (type.equals("Cipher")) {
        System.out.println("asked for " + algorithm);
      }
      return null;
    }
  }
}
