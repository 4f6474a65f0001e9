package org.ntrujca.family.sves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import javax.crypto.IllegalBlockSizeException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.family.sves.dialect.DialectSet;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.kernels.Backend;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.Workspace;

/**
 * Ciphertexts that fail one check and pass all others, in every ternary profile. Each comes from
 * the true encryptor, with a slip in one of its parts.
 */
class DecryptionChecksTest {
  private static final Multiplier JAVA = PortableKernel.INSTANCE.ownMultiplier();

  /**
   * One set for each layout, mask and sampler. The native kernel opens the first three in one call.
   */
  static final List<String> SETS =
      List.of(
          "ees443ep1",
          "ees743ep1",
          "ees541ep1",
          "libntru-ees443ep1",
          "bc-APR2011_439_FAST",
          "sf-EES1087EP2_FAST",
          "sf-APR2011_439_FAST",
          "iit-439-6833");

  private static final byte[] MESSAGE = {1, 2, 3};
  private static final Conversions CONVERSIONS = PortableKernel.INSTANCE.conversions();

  @ParameterizedTest
  @FieldSource("SETS")
  void withNoSlipTheForgerIsHonest(String set) throws Exception {
    Keys keys = new Keys(set);

    assertThat(keys.open(keys.forge(MESSAGE, block -> {}, trits -> {}))).isEqualTo(MESSAGE);
  }

  /** Every salt starts with the bits 111, the pair (-1, 1). The kernels read (-1, -1) alike. */
  @ParameterizedTest
  @FieldSource("SETS")
  void aPairThatStandsForNoBitsIsRefused(String set) throws Exception {
    Keys keys = new Keys(set);
    int second = keys.isCapped() ? 2 : 1;

    assertThat(keys.open(keys.forge(MESSAGE, block -> {}, trits -> raise(trits, second)))).isNull();
  }

  @ParameterizedTest
  @FieldSource("SETS")
  void aLeftOverTritThatIsNotZeroIsRefused(String set) throws Exception {
    Keys keys = new Keys(set);
    int leftOver = keys.isCapped() ? 0 : keys.set.ring().n() - 1;

    assertThat(keys.open(keys.forge(MESSAGE, block -> {}, trits -> raise(trits, leftOver))))
        .isNull();
  }

  @ParameterizedTest
  @FieldSource("SETS")
  void aLengthBeyondTheLimitIsRefused(String set) throws Exception {
    Keys keys = new Keys(set);
    byte[] longest = new byte[keys.set.maxMessageLength()];

    assertThat(keys.open(keys.forge(longest, block -> block[keys.set.saltLength()]++, trits -> {})))
        .isNull();
  }

  @ParameterizedTest
  @FieldSource("SETS")
  void paddingThatIsNotZeroIsRefusedInEveryByte(String set) throws Exception {
    Keys keys = new Keys(set);
    for (int i = 0; i < keys.set.maxMessageLength(); i++) {
      int at = keys.set.saltLength() + 1 + i;

      assertThat(keys.open(keys.forge(new byte[0], block -> block[at] = 2, trits -> {}))).isNull();
    }
  }

  @ParameterizedTest
  @FieldSource("SETS")
  void aBlindingFromAnotherSaltIsRefused(String set) throws Exception {
    Keys keys = new Keys(set);

    assertThat(keys.open(keys.forge(MESSAGE, block -> block[1]++, trits -> {}))).isNull();
  }

  @ParameterizedTest
  @FieldSource("SETS")
  void nothingIsAcceptedOrSentIfTheCandidatesRunOut(String set) throws Exception {
    assertUseless(new Keys(set), "drawPositions");
  }

  @ParameterizedTest
  @FieldSource("SETS")
  void nothingIsAcceptedOrSentIfTheMaskRunsOut(String set) throws Exception {
    assertUseless(new Keys(set), "addMask");
  }

  /** No real input runs out, so the named conversion does its work and reports failure. */
  private static void assertUseless(Keys keys, String conversion) throws Exception {
    Conversions starved =
        proxy(
            Conversions.class,
            (self, method, arguments) -> {
              Object result = method.invoke(CONVERSIONS, arguments);
              return method.getName().equals(conversion) ? 0 : result;
            });
    Kernel kernel =
        proxy(
            Kernel.class,
            (self, method, arguments) ->
                method.getName().equals("conversions")
                    ? starved
                    : method.invoke(JAVA.kernel(), arguments));
    Multiplier multiplier = new Multiplier("starved", kernel, JAVA::products);
    byte[] honest = keys.encrypt(keys.profile, MESSAGE, JAVA);

    assertThat(keys.decrypt(honest, multiplier)).isNull();
    assertThatThrownBy(() -> keys.encrypt(keys.profile, MESSAGE, multiplier))
        .isInstanceOf(IllegalBlockSizeException.class);
  }

  private static void raise(short[] trits, int i) {
    trits[i] = (short) (trits[i] == 1 ? -1 : trits[i] + 1);
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  /** A key pair, apart from the profile that it is used with. */
  private static final class Keys {
    final SvesSet set;
    final Profile profile;
    private final Random random = new Random(1);
    private final byte[] packedH;
    private final Trapdoor trapdoor;

    Keys(String name) {
      set = (SvesSet) ParameterSets.named(name);
      profile = set.profile();
      Ring ring = set.ring();
      try (Workspace work = new Workspace(ring, JAVA)) {
        KeySampler sampler = new KeySampler(set, random::nextBytes, work);
        SparsePolynomial bigF = sampler.draw(set.weights());
        SparsePolynomial g = sampler.draw(Weights.flat(ring.n() / 2));
        short[] h = KeyEquation.solve(g, KeyEquation.invertFast(bigF, work), work);
        packedH = profile.packing().pack(CONVERSIONS, h);
        trapdoor = new FastTrapdoor(ring, bigF);
      }
    }

    /** Whether the pairs start at trit 1. */
    boolean isCapped() {
      return set instanceof DialectSet dialect && dialect.maxM1() > 0;
    }

    /** Alters the block after it has determined r, and the trits after they have been masked. */
    byte[] forge(byte[] message, Consumer<byte[]> inBlock, Consumer<short[]> inTrits)
        throws IllegalBlockSizeException {
      Layout layout = new Slipping(profile.layout(), inBlock, inTrits);
      return encrypt(
          new Profile(
              set,
              profile.packing(),
              profile.blinding(),
              profile.mask(),
              layout,
              profile.attempts()),
          message,
          JAVA);
    }

    /** What each kernel that runs here makes of a ciphertext, which must be the same. */
    byte[] open(byte[] ciphertext) {
      byte[] message = decrypt(ciphertext, JAVA);
      if (Backend.AVX2.isAvailable()) {
        assertThat(decrypt(ciphertext, Backend.AVX2.multiplier())).isEqualTo(message);
      }
      return message;
    }

    byte[] encrypt(Profile parts, byte[] message, Multiplier multiplier)
        throws IllegalBlockSizeException {
      ByteSource salts =
          salt -> {
            random.nextBytes(salt);
            salt[0] = -1;
          };
      return Sves.encrypt(publicKey(parts), message, salts, multiplier);
    }

    byte[] decrypt(byte[] ciphertext, Multiplier multiplier) {
      return Sves.decrypt(publicKey(profile), trapdoor, ciphertext, multiplier);
    }

    private SvesPublicKey publicKey(Profile parts) {
      return new SvesPublicKey(parts, packedH, packedH);
    }
  }

  private record Slipping(Layout honest, Consumer<byte[]> inBlock, Consumer<short[]> inTrits)
      implements Layout {
    @Override
    public short[] hide(byte[] block, Mask mask, short[] blinding, Workspace work) {
      byte[] altered = block.clone();
      inBlock.accept(altered);
      short[] masked = honest.hide(altered, mask, blinding, work);
      inTrits.accept(masked);
      return masked;
    }

    @Override
    public byte[] reveal(short[] masked, Mask mask, short[] blinding, Workspace work) {
      return honest.reveal(masked, mask, blinding, work);
    }

    @Override
    public short[] lift(short[] masked, Workspace work) {
      return honest.lift(masked, work);
    }
  }
}
