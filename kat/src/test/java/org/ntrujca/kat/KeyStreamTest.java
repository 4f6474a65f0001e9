package org.ntrujca.kat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.bouncycastle.crypto.engines.ChaCha7539Engine;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.crypto.params.ParametersWithIV;
import org.bouncycastle.util.Pack;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.SeedExpander;
import org.ntrujca.testkit.ReplayRandom;
import org.ntrujca.testkit.Seeded;

/** Both kernels' ChaCha20 against Bouncy Castle's. */
class KeyStreamTest {
  private final Random random = new Random(8439);

  @ParameterizedTest
  @FieldSource("org.ntrujca.kat.Backends#KERNELS")
  void anyLengthOfStreamReplacesWhatTheArrayHeld(Backend backend) {
    Kernel kernel = Backends.require(backend).kernel();
    for (int length : List.of(0, 1, 63, 64, 65, 191, 511, 512, 513, 1024, 3044, 5108, 20_000)) {
      byte[] key = Seeded.bytes(random, Kernel.STREAM_KEY_LENGTH);
      int nonce = random.nextInt();
      byte[] stream = Seeded.bytes(random, length);
      kernel.keyStream(key, nonce, stream);

      assertThat(stream).isEqualTo(chaCha20(key, nonce, length));
    }
  }

  @ParameterizedTest
  @FieldSource("org.ntrujca.kat.Backends#KERNELS")
  void eachRequestToAnExpandedSeedHasItsOwnNonce(Backend backend) {
    byte[] seed = Seeded.bytes(random, Kernel.STREAM_KEY_LENGTH);
    try (SeedExpander source =
        new SeedExpander(new ReplayRandom(seed)::nextBytes, Backends.require(backend))) {
      for (int request = 0; request < 3; request++) {
        byte[] stream = new byte[100];
        source.nextBytes(stream);
        assertThat(stream).isEqualTo(chaCha20(seed, request, stream.length));
      }
    }
  }

  private static byte[] chaCha20(byte[] key, int nonce, int length) {
    ChaCha7539Engine engine = new ChaCha7539Engine();
    byte[] wholeNonce = Pack.intToLittleEndian(new int[] {nonce, 0, 0});
    engine.init(true, new ParametersWithIV(new KeyParameter(key), wholeNonce));
    byte[] stream = new byte[length];
    engine.processBytes(stream, 0, length, stream, 0);
    return stream;
  }
}
