package org.ntrujca.kernels.dialect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.crypto.Cipher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.family.sves.dialect.DialectSet;
import org.ntrujca.family.sves.dialect.DialectSet.Library;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.interfaces.NtruPublicKey;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Providers;
import org.ntrujca.support.Seeded;
import org.ntrujca.support.Vector;

/** The dialects' keys: what survives, what is refused, and what the refusal says. */
class DialectKeysTest {
  static final List<DialectSet> SETS = DialectSet.ALL;
  static final List<DialectSet> SF_SETS = Dialects.setsOf(Library.SF_NTRU);

  private static void assertRefused(String set, byte[] raw, byte[] rawPublic, String... words) {
    assertThatThrownBy(() -> Providers.importPrivate(Backend.JAVA, set, raw, rawPublic))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContainingAll(words);
  }

  private static void assertPublicRefused(String set, byte[] raw, String... words) {
    assertThatThrownBy(() -> Providers.importPublic(Backend.JAVA, set, raw))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContainingAll(words);
  }

  /** The coefficients of h, which ends a public key. */
  private static IntStream coefficients(DialectSet set, byte[] rawPublic) {
    int start = rawPublic.length - set.ciphertextLength();
    return Arrays.stream(
        Elements.unpack(set, Arrays.copyOfRange(rawPublic, start, rawPublic.length)));
  }

  @ParameterizedTest
  @FieldSource("SETS")
  void anImportedKeyKeepsItsDialectThroughDer(DialectSet set) throws Exception {
    Vector vector = Dialects.vector(set.name());
    RawKeys raw = new RawKeys(vector.bytes("sk"), vector.bytes("pk"));
    KeyPair keys = raw.importAs(Backend.JAVA, set);
    KeyFactory factory = Providers.factory(Backend.JAVA);
    PrivateKey privateKey =
        factory.generatePrivate(new PKCS8EncodedKeySpec(keys.getPrivate().getEncoded()));
    PublicKey publicKey =
        factory.generatePublic(new X509EncodedKeySpec(keys.getPublic().getEncoded()));

    assertThat(((NtruPublicKey) publicKey).getParams().getName()).isEqualTo(set.name());
    assertThat(((NtruPrivateKey) privateKey).getPublicKey()).isEqualTo(publicKey);
    assertThat(Providers.raw(publicKey)).isEqualTo(raw.publicKey);
    assertThat(Providers.raw(privateKey)).isEqualTo(raw.privateKey);
    assertThat(Providers.decrypt(Backend.JAVA, privateKey, vector.bytes("ct")))
        .isEqualTo(vector.bytes("msg"));
  }

  @ParameterizedTest
  @FieldSource("SETS")
  void bothKernelsMakeTheSameKeyFromTheSameRandomness(DialectSet set) throws Exception {
    assertThat(Providers.generate(Backend.AVX2, set.name(), Seeded.random(1)).getPrivate())
        .isEqualTo(Providers.generate(Backend.JAVA, set.name(), Seeded.random(1)).getPrivate());
  }

  /** The factor is h(1); importing checks that f·h is that factor times a ternary g. */
  @ParameterizedTest
  @FieldSource("SF_SETS")
  void theirKeysHaveTheFactorNineAndOursThree(DialectSet set) throws Exception {
    RawKeys ours = RawKeys.of(Providers.generate(Backend.JAVA, set.name(), Seeded.random(2)));
    assertThat(ours.importAs(Backend.JAVA, set).getPrivate().isDestroyed()).isFalse();
    assertThat(coefficients(set, ours.publicKey).sum() % 2048).isEqualTo(3);
    assertThat(coefficients(set, Dialects.vector(set.name()).bytes("pk")).sum() % 2048)
        .isEqualTo(9);
  }

  @ParameterizedTest
  @CsvSource({"libntru-ees743ep1, do not match", "bc-APR2011_743_FAST, sum to 9"})
  void noOtherDialectAcceptsTheFactorNine(String name, String cause) {
    DialectSet set = Dialects.set(name);
    Vector vector = Dialects.vector(name);
    byte[] rawPublic = vector.bytes("pk");
    byte[] tripled = Elements.pack(coefficients(set, rawPublic).map(c -> 3 * c).toArray());
    System.arraycopy(tripled, 0, rawPublic, rawPublic.length - tripled.length, tripled.length);
    byte[] raw = vector.bytes("sk");
    if (set.library() == Library.BOUNCY_CASTLE) {
      System.arraycopy(tripled, 0, raw, 0, tripled.length);
    }
    assertRefused(name, raw, rawPublic, cause);
  }

  @ParameterizedTest
  @CsvSource({
    "libntru-ees743ep1, ees743ep1, It does fit libntru-ees743ep1",
    "libntru-ees1087ep1, libntru-ees1087ep2, It does fit libntru-ees1087ep1",
    "libntru-ees743ep1, sf-APR2011_743_FAST, It does fit libntru-ees743ep1",
    "bc-APR2011_743, bc-APR2011_743_FAST, It does fit bc-APR2011_743",
    "bc-EES1087EP2, ees1087ep2, It does fit bc-EES1087EP2",
    "bc-EES1087EP2, sf-EES1087EP2, It does fit bc-EES1087EP2",
    "sf-APR2011_439_FAST, bc-APR2011_439_FAST, It does fit sf-APR2011_439_FAST",
    "sf-EES1171EP1, sf-EES1171EP1_FAST, It does fit sf-EES1171EP1"
  })
  void aPrivateKeyUnderTheWrongNameIsToldItsOwn(String real, String given, String ending) {
    Vector vector = Dialects.vector(real);
    assertThatThrownBy(
            () ->
                Providers.importPrivate(
                    Backend.JAVA, given, vector.bytes("sk"), vector.bytes("pk")))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageEndingWith(ending);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "libntru-ees401ep1 | ees401ep1 | libntru-ees401ep1, libntru-ees401ep2",
        "libntru-ees743ep1 | sf-APR2011_743 | libntru-ees743ep1",
        "sf-APR2011_743 | libntru-ees743ep1 | sf-APR2011_743, sf-APR2011_743_FAST",
        "bc-APR2011_439 | sf-APR2011_439 | bc-APR2011_439, bc-APR2011_439_FAST"
      })
  void aPublicKeyUnderTheWrongNameIsToldAllThatItFits(String real, String given, String fits) {
    byte[] raw = Dialects.vector(real).bytes("pk");
    assertThatThrownBy(() -> Providers.importPublic(Backend.JAVA, given, raw))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageEndingWith("It does fit " + fits);
  }

  @ParameterizedTest
  @ValueSource(strings = {"libntru-ees743ep1", "sf-APR2011_743", "sf-EES1499EP1_FAST"})
  void aPrivateKeyThatLacksHSaysSoUnderAnyName(String name) {
    byte[] raw = Dialects.vector(name).bytes("sk");
    assertRefused(name, raw, null, name + " needs its public half");
    assertRefused("ees743ep1", raw, null, "fit " + name + " (which also needs its public half)");
  }

  @ParameterizedTest
  @FieldSource("SETS")
  void halvesOfDifferentKeysAreRefused(DialectSet set) throws Exception {
    byte[] raw = Dialects.vector(set.name()).bytes("sk");
    byte[] stranger =
        Providers.raw(Providers.generate(Backend.JAVA, set.name(), Seeded.random(3)).getPublic());
    if (set.library() == Library.BOUNCY_CASTLE) {
      assertRefused(set.name(), raw, stranger, "not the private key's own");
      System.arraycopy(stranger, 0, raw, 0, stranger.length);
    }
    assertRefused(set.name(), raw, stranger, "do not match");
  }

  @Test
  void aStoredPairOfNetSfNtruIsItsPrivateKey() throws Exception {
    Vector vector = Dialects.vector("sf-APR2011_439");
    byte[] pair = org.bouncycastle.util.Arrays.concatenate(vector.bytes("pk"), vector.bytes("sk"));

    assertThat(Providers.importPrivate(Backend.JAVA, vector.set(), pair, null))
        .isEqualTo(Dialects.privateKey(Backend.JAVA, vector));
  }

  /** One set for each form of F. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "libntru-ees659ep1",
        "libntru-ees439ep1",
        "bc-APR2011_439_FAST",
        "sf-APR2011_439_FAST",
        "sf-APR2011_439"
      })
  void everyChangedBitOfASecretIsRefused(String name) {
    Vector vector = Dialects.vector(name);
    int start = name.startsWith("bc-") ? vector.bytes("pk").length : 0;
    for (int bit = 8 * start; bit < 8 * vector.bytes("sk").length; bit++) {
      byte[] changed = vector.bytes("sk");
      changed[bit / 8] ^= (byte) (1 << (bit % 8));
      assertRefused(name, changed, vector.bytes("pk"), "private key");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"libntru-ees439ep1", "bc-APR2011_439", "sf-APR2011_439_FAST"})
  void damagedPublicKeysAndWrongLengthsAreRefused(String name) {
    Vector vector = Dialects.vector(name);
    byte[] raw = vector.bytes("sk");
    byte[] rawPublic = vector.bytes("pk");
    for (int length : new int[] {0, 3, raw.length - 1, raw.length + 1}) {
      assertRefused(name, Arrays.copyOf(raw, length), rawPublic, "bytes, not " + length);
    }
    for (int length : new int[] {0, 3, rawPublic.length - 1, rawPublic.length + 1}) {
      assertPublicRefused(name, Arrays.copyOf(rawPublic, length), "bytes, not " + length);
    }
    assertPublicRefused(name, Alterations.withSpareBit(rawPublic), "spare bits");
    rawPublic[100] ^= 1;
    assertPublicRefused(name, rawPublic, "sum to");
    int start = rawPublic.length - Dialects.set(name).ciphertextLength();
    Arrays.fill(rawPublic, start, rawPublic.length, (byte) 0);
    assertPublicRefused(name, rawPublic, "would expose messages");
  }

  @ParameterizedTest
  @ValueSource(strings = {"libntru-ees439ep1", "sf-APR2011_439_FAST"})
  void aPublicKeysHeaderMustGiveItsRing(String name) {
    byte[] raw = Dialects.vector(name).bytes("pk");
    raw[3] ^= 1;

    assertPublicRefused(name, raw, "header is not that of " + name);
  }

  @Test
  void aDestroyedPlainKeyStopsACipherThatHoldsIt() throws Exception {
    Vector vector = Dialects.vector("bc-APR2011_439");
    PrivateKey key = Dialects.privateKey(Backend.JAVA, vector);
    Cipher cipher = Providers.cipher(Backend.JAVA, vector.set());
    cipher.init(Cipher.DECRYPT_MODE, key);
    assertThat(cipher.doFinal(vector.bytes("ct"))).isEqualTo(vector.bytes("msg"));
    key.destroy();
    assertThatThrownBy(() -> cipher.doFinal(vector.bytes("ct")))
        .hasCauseInstanceOf(InvalidKeyException.class);
  }
}
