package org.ntrujca.kernels.schemes;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Set;
import javax.crypto.BadPaddingException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.family.sves.eess.EessSet;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Providers;
import org.ntrujca.kernels.Schoolbook;
import org.ntrujca.ring.Ring;
import org.ntrujca.support.ReplayRandom;
import org.ntrujca.support.Seeded;

/** {@code ntru743-flat}, which has no outside vectors, against its definition. */
class FlatSetTest {
  private static final String NAME = "ntru743-flat";
  private static final EessSet SET = (EessSet) ParameterSets.named(NAME);
  private static final byte[] IDENTIFIER = HexFormat.of().parseHex("ff0610");
  private static final int N = 743;
  private static final int D = 247;
  private static final int HEADER_LENGTH = 5;

  /** What remains of a ciphertext without r·h is trits, for the r of the standard's own IGF-2. */
  @ParameterizedTest
  @EnumSource
  void blindsWith247CoefficientsOfEachSign(Backend backend) throws GeneralSecurityException {
    KeyPair keys = generate(backend);
    byte[] message = "flat".getBytes(US_ASCII);
    byte[] salt = new byte[32];
    byte[] ciphertext =
        Providers.encrypt(backend, keys.getPublic(), message, new ReplayRandom(salt));

    byte[] blob = Providers.raw(keys.getPublic());
    assertThat(Arrays.copyOfRange(blob, 2, HEADER_LENGTH)).isEqualTo(IDENTIFIER);
    byte[] packedH = Arrays.copyOfRange(blob, HEADER_LENGTH, blob.length);
    short[] r = sample(sha256(IDENTIFIER, message, salt, Arrays.copyOf(packedH, 32)));
    Ring ring = SET.ring();
    short[] rest = unpack(ciphertext);
    ring.subtract(rest, Schoolbook.multiply(ring, unpack(packedH), r), rest);
    assertThat(rest).containsOnly(0, 1, 2047);
  }

  @ParameterizedTest
  @EnumSource
  void decryptsEveryLengthAndRefusesAChange(Backend backend) throws GeneralSecurityException {
    KeyPair keys = generate(backend);
    SecureRandom random = Seeded.random(D);
    for (int length = 0; length <= SET.maxMessageLength(); length++) {
      byte[] message = new byte[length];
      random.nextBytes(message);
      byte[] ciphertext = Providers.encrypt(backend, keys.getPublic(), message, random);
      assertThat(Providers.decrypt(backend, keys.getPrivate(), ciphertext)).isEqualTo(message);

      ciphertext[random.nextInt(ciphertext.length)] ^= (byte) (1 << random.nextInt(8));
      assertThatThrownBy(() -> Providers.decrypt(backend, keys.getPrivate(), ciphertext))
          .isInstanceOf(BadPaddingException.class);
    }
  }

  /** {@code FixedWorkTest} derives the count in floating point. This counts streams exactly. */
  @Test
  void of1257CandidatesTooFewAreNewLessThanOnceIn2To128() {
    assertThat(SET.candidates()).isEqualTo(1257);
    assertThat(shortStreams(1257)).isLessThan(BigInteger.ONE.shiftLeft(13 * 1257 - 128));
    assertThat(shortStreams(1256)).isGreaterThan(BigInteger.ONE.shiftLeft(13 * 1256 - 128));
  }

  @Test
  void itsStreamsTake64And7Digests() {
    assertThat(Math.ceil(SET.candidates() * SET.candidateBits() / 256.0)).isEqualTo(64);
    assertThat(Math.ceil(SET.maskBytes() / 32.0)).isEqualTo(7);
  }

  /** How many streams of 13-bit candidates give fewer than 2·247 distinct positions. */
  private static BigInteger shortStreams(int candidates) {
    int waysToEachPosition = 8192 / N;
    BigInteger[] byDistinct = new BigInteger[2 * D];
    Arrays.fill(byDistinct, BigInteger.ZERO);
    byDistinct[0] = BigInteger.ONE;
    for (int step = 0; step < candidates; step++) {
      for (int k = byDistinct.length - 1; k >= 0; k--) {
        BigInteger fresh = BigInteger.valueOf((long) waysToEachPosition * (N - k));
        if (k + 1 < byDistinct.length) {
          byDistinct[k + 1] = byDistinct[k + 1].add(byDistinct[k].multiply(fresh));
        }
        byDistinct[k] = byDistinct[k].multiply(BigInteger.valueOf(8192).subtract(fresh));
      }
    }
    return Arrays.stream(byDistinct).reduce(BigInteger.ZERO, BigInteger::add);
  }

  /** IGF-2 as the standard has it, reading candidates until there are enough. */
  private static short[] sample(byte[] z) throws GeneralSecurityException {
    ByteBuffer stream = ByteBuffer.allocate(100 * 32);
    for (int counter = 0; stream.hasRemaining(); counter++) {
      stream.put(sha256(z, ByteBuffer.allocate(Integer.BYTES).putInt(counter).array()));
    }
    short[] r = new short[N];
    Set<Integer> taken = new HashSet<>();
    for (int i = 0; taken.size() < 2 * D; i++) {
      int candidate = field(stream.array(), i, 13);
      if (candidate < 8192 - 8192 % N && taken.add(candidate % N)) {
        r[candidate % N] = (short) (taken.size() <= D ? 1 : -1);
      }
    }
    return r;
  }

  private static short[] unpack(byte[] packed) {
    short[] element = new short[N];
    for (int i = 0; i < N; i++) {
      element[i] = (short) field(packed, i, 11);
    }
    return element;
  }

  private static int field(byte[] bytes, int index, int width) {
    int below = 8 * bytes.length - width * (index + 1);
    return new BigInteger(1, bytes).shiftRight(below).intValue() & ((1 << width) - 1);
  }

  private static byte[] sha256(byte[]... parts) throws GeneralSecurityException {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    Arrays.stream(parts).forEach(digest::update);
    return digest.digest();
  }

  private static KeyPair generate(Backend backend) throws GeneralSecurityException {
    return Providers.generate(backend, NAME, Seeded.random(D));
  }
}
