package org.ntrujca.scheme.sves;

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
import org.ntrujca.kernel.Conversions;
import org.ntrujca.params.DialectSet;
import org.ntrujca.params.EessSet;
import org.ntrujca.params.IitSet;
import org.ntrujca.params.ParameterSet;
import org.ntrujca.params.ParameterSets;
import org.ntrujca.params.SvesSet;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.Scheme;
import org.ntrujca.scheme.dialect.DialectScheme;
import org.ntrujca.scheme.iit.IitScheme;

/**
 * Ciphertexts that fail one check and pass all others, in every ternary profile. Each comes from
 * the true encryptor, with a slip in one of its parts.
 */
class DecryptionChecksTest {
  /** One set for each layout, mask and sampler. */
  static final List<String> SETS =
      List.of(
          "ees443ep1",
          "libntru-ees443ep1",
          "bc-APR2011_439_FAST",
          "sf-EES1087EP2_FAST",
          "sf-APR2011_439_FAST",
          "iit-439-6833");

  private static final byte[] MESSAGE = {1, 2, 3};
  private static final Conversions CONVERSIONS = Backend.JAVA.kernel().conversions();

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
    Profile profile =
        proxy(
            Profile.class,
            (self, method, arguments) ->
                method.getName().startsWith("new")
                    ? method.invoke(keys.profile, starved)
                    : method.invoke(keys.profile, arguments));
    byte[] honest = keys.encrypt(keys.profile, MESSAGE);

    assertThat(keys.decrypt(profile, honest)).isNull();
    assertThatThrownBy(() -> keys.encrypt(profile, MESSAGE))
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
    private final short[] h;
    private final Trapdoor trapdoor;

    Keys(String name) {
      set = (SvesSet) ParameterSets.find(name).orElseThrow();
      ByteSource source = random::nextBytes;
      profile =
          ((SvesPublicKey) schemeOf(set).generate(source, Backend.JAVA).publicHalf()).profile();
      Ring ring = set.ring();
      KeySampler sampler = new KeySampler(set, CONVERSIONS, source);
      KeyEquation equation = new KeyEquation(ring, Backend.JAVA);
      SparsePolynomial bigF = sampler.draw(set.weights());
      assertThat(equation.acceptFast(bigF)).isTrue();
      h = equation.solve(sampler.draw(Weights.flat(ring.n() / 2)));
      trapdoor = new FastTrapdoor(ring, bigF);
    }

    /** Whether the pairs start at trit 1. */
    boolean isCapped() {
      return set instanceof DialectSet dialect && dialect.maxM1() > 0;
    }

    /** Alters the block after it has determined r, and the trits after they have been masked. */
    byte[] forge(byte[] message, Consumer<byte[]> inBlock, Consumer<short[]> inTrits)
        throws IllegalBlockSizeException {
      Layout layout = new Slipping(profile.newLayout(CONVERSIONS), inBlock, inTrits);
      return encrypt(
          proxy(
              Profile.class,
              (self, method, arguments) ->
                  method.getName().equals("newLayout")
                      ? layout
                      : method.invoke(profile, arguments)),
          message);
    }

    byte[] open(byte[] ciphertext) {
      return decrypt(profile, ciphertext);
    }

    byte[] encrypt(Profile parts, byte[] message) throws IllegalBlockSizeException {
      ByteSource salts =
          salt -> {
            random.nextBytes(salt);
            salt[0] = -1;
          };
      return publicKey(parts).encryptor(Backend.JAVA).encrypt(message, salts);
    }

    byte[] decrypt(Profile parts, byte[] ciphertext) {
      SvesPublicKey key = publicKey(parts);
      BlockSeed seed = new BlockSeed.OfSecretLength(key, Backend.JAVA.kernel());
      return new SvesEngine(key, Backend.JAVA, seed).decrypt(trapdoor, ciphertext);
    }

    private SvesPublicKey publicKey(Profile parts) {
      return new SvesPublicKey(
          parts, h, profile.packing().pack(CONVERSIONS, h), new byte[set.prefixLength()]);
    }

    private static Scheme schemeOf(ParameterSet set) {
      if (set instanceof EessSet eess) {
        return new EessScheme(eess);
      }
      return set instanceof IitSet iit ? new IitScheme(iit) : new DialectScheme((DialectSet) set);
    }
  }

  private record Slipping(Layout honest, Consumer<byte[]> inBlock, Consumer<short[]> inTrits)
      implements Layout {
    @Override
    public int hide(byte[] block, Mask mask, short[] blinding, short[] trits) {
      byte[] altered = block.clone();
      inBlock.accept(altered);
      int usable = honest.hide(altered, mask, blinding, trits);
      inTrits.accept(trits);
      return usable;
    }

    @Override
    public int reveal(short[] trits, Mask mask, short[] blinding, byte[] block) {
      return honest.reveal(trits, mask, blinding, block);
    }

    @Override
    public short[] lift(short[] trits, short[] scratch) {
      return honest.lift(trits, scratch);
    }
  }
}
