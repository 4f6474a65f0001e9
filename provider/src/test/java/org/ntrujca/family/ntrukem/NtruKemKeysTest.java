package org.ntrujca.family.ntrukem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.KeyFactory;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.FieldSource;
import org.ntrujca.NtruProvider;
import org.ntrujca.encoding.Der;
import org.ntrujca.encoding.KeyInfo;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.scheme.Workspace;
import org.ntrujca.support.Vectors;

/** Each check of an imported key, failed alone. */
@ParameterizedClass
@FieldSource("org.ntrujca.family.ntrukem.NtruKemSet#ALL")
class NtruKemKeysTest {
  private static final Multiplier JAVA = PortableKernel.INSTANCE.ownMultiplier();

  @Parameter NtruKemSet set;

  @Test
  void keysOfAnotherLengthAreRefusedWithBothLengths() {
    int length = set.ciphertextLength();
    assertPublicRefused(new byte[length - 1], length + " bytes, not " + (length - 1));
    assertRefused(Arrays.copyOf(field("sk", 0), set.privateKeyLength() + 1), "bytes, not");
  }

  @Test
  void aPublicKeyWithoutAnOddCoefficientIsRefused() {
    assertPublicRefused(new byte[set.ciphertextLength()], "would expose messages");
    try (Workspace work = new Workspace(set.ring(), JAVA)) {
      short[] h = Packing.unpackBalanced(field("pk", 0), work);
      assertPublicRefused(Packing.packQ(work.plus(h, h), set), "one parity");
    }
  }

  /** The last bit is spare in three sets, and a coefficient's in the others. */
  @Test
  void aSpareBitIsRefused() throws Exception {
    byte[] raw = field("pk", 0);
    raw[raw.length - 1] ^= (byte) 0x80;
    byte[] rawPrivate = field("sk", 0);
    rawPrivate[rawPrivate.length - 33] ^= (byte) 0x80;
    if ((set.ring().n() - 1) * set.ring().coefficientBits() % 8 != 0) {
      assertPublicRefused(raw, "spare bits");
      assertRefused(rawPrivate, "not encoded properly");
    } else {
      assertThat(set.scheme().importPublic(raw).raw()).isEqualTo(raw);
      assertRefused(rawPrivate, "does not match");
    }
  }

  @Test
  void aByteThatIsNoFiveTritsOrADigitPastTheEndIsRefused() {
    for (int start : new int[] {0, set.ternaryLength()}) {
      byte[] raw = field("sk", 0);
      raw[start + 7] = (byte) 243;
      assertRefused(raw, "not encoded properly");
      int digitsInLastByte = (set.ring().n() - 1) % 5;
      if (digitsInLastByte > 0) {
        raw = field("sk", 0);
        raw[start + set.ternaryLength() - 1] += (byte) Math.pow(3, digitsInLastByte);
        assertRefused(raw, "not encoded properly");
      }
    }
  }

  @Test
  void aPartOfAnotherKeyIsRefused() {
    int ternary = set.ternaryLength();
    assertRefused(withPartOfAnother(0, ternary), "not the inverse");
    assertRefused(withPartOfAnother(ternary, ternary), "not the inverse");
    assertRefused(withPartOfAnother(2 * ternary, set.ciphertextLength()), "does not match");
    assertThatThrownBy(() -> set.scheme().importPrivate(field("sk", 0), field("pk", 1), JAVA))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining("not the private key's own");
  }

  @Test
  void anEWithoutAnInverseIsRefused() {
    byte[] raw = field("sk", 0);
    Arrays.fill(raw, 2 * set.ternaryLength(), raw.length - 32, (byte) 0);
    assertRefused(raw, "e has no inverse");
  }

  /** The key equation holds in these, but decryption could fail. */
  @Test
  void anFOrGThatKeyGenerationWouldNotDrawIsRefused() throws Exception {
    UnaryOperator<short[]> same = a -> a;
    assertThat(set.scheme().importPrivate(keyOf(same, same), null, JAVA).publicHalf().raw())
        .isEqualTo(field("pk", 0));

    assertRefused(keyOf(same, g -> moved(g, 2)), "does not match");
    assertRefused(keyOf(same, NtruKemKeysTest::rotatedOntoTheEnd), "does not match");
    if (set.weight() == NtruKemSet.ANY) {
      assertRefused(keyOf(NtruKemKeysTest::atMinusX, same), "does not match");
      assertRefused(keyOf(same, NtruKemKeysTest::atMinusX), "does not match");
    } else {
      assertRefused(keyOf(same, g -> moved(g, 1)), "does not match");
    }
  }

  @Test
  void aPublicKeyAsOlderBouncyCastleWrappedItIsRead() throws Exception {
    byte[] wrapped = new KeyInfo(set.oid(), Der.wrap(field("pk", 0))).encodePublic();
    assertThat(factory().generatePublic(new X509EncodedKeySpec(wrapped)).getEncoded())
        .isEqualTo(field("spki", 0));
  }

  @Test
  void aBarePublicKeyThatBeginsLikeAWrappedOneIsRead() throws Exception {
    byte[] raw = field("pk", 0);
    System.arraycopy(Der.wrap(new byte[raw.length - 4]), 0, raw, 0, 4);
    byte[] der = new KeyInfo(set.oid(), raw).encodePublic();
    assertThat(factory().generatePublic(new X509EncodedKeySpec(der)).getEncoded()).isEqualTo(der);
  }

  @Test
  void aBarePrivateKeyIsRefused() {
    byte[] der = new KeyInfo(set.oid(), field("sk", 0)).encodePrivate();
    assertThatThrownBy(() -> factory().generatePrivate(new PKCS8EncodedKeySpec(der)))
        .isInstanceOf(InvalidKeySpecException.class);
  }

  /** The key of the first record's f and g, each after a change. */
  private byte[] keyOf(UnaryOperator<short[]> changeF, UnaryOperator<short[]> changeG) {
    try (Workspace work = new Workspace(set.ring(), JAVA)) {
      Sampler sampler = new Sampler(field("keygen_random", 0), work);
      short[] f = changeF.apply(set.variant().drawF(sampler));
      short[] spread = set.variant().spread(changeG.apply(set.variant().drawG(sampler)), work);
      short[] overG = Phi.inverse(work.plusTriple(work.zero(), spread), work);
      short[] e = work.zero();
      work.kernel().arithmetic(set.ring()).multiplyByTrits(f, overG, e);
      return work.join(
              Packing.pack3(f, work),
              Packing.pack3(Phi.inverseModulo3(f, work), work),
              Packing.packQ(Phi.fold(e, work), set),
              new byte[32])
          .clone();
    }
  }

  /** With its first two zeros made this size and its negative, so that the sum stays. */
  private static short[] moved(short[] g, int size) {
    for (int i = 0, value = size; value != 0; i++) {
      if (g[i] == 0) {
        g[i] = (short) value;
        value = value > 0 ? -size : 0;
      }
    }
    return g;
  }

  /** In HRSS, x - 1 then wraps around; in HPS, the last coefficient is not 0. */
  private static short[] rotatedOntoTheEnd(short[] g) {
    int shift = 0;
    while (g[g.length - 1 - shift] == 0) {
      shift++;
    }
    System.arraycopy(g, 0, g, shift, g.length - shift);
    Arrays.fill(g, 0, shift, (short) 0);
    return g;
  }

  private static short[] atMinusX(short[] a) {
    for (int i = 1; i < a.length; i += 2) {
      a[i] = (short) -a[i];
    }
    return a;
  }

  private byte[] withPartOfAnother(int start, int length) {
    byte[] raw = field("sk", 0);
    System.arraycopy(field("sk", 1), start, raw, start, length);
    return raw;
  }

  private static KeyFactory factory() throws Exception {
    return KeyFactory.getInstance("NTRUKEM", new NtruProvider());
  }

  private byte[] field(String name, int record) {
    return Vectors.of("ntru-kem", set.name()).get(record).bytes(name);
  }

  private void assertPublicRefused(byte[] raw, String cause) {
    assertThatThrownBy(() -> set.scheme().importPublic(raw))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining(cause);
  }

  private void assertRefused(byte[] raw, String cause) {
    assertThatThrownBy(() -> set.scheme().importPrivate(raw, null, JAVA))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining(cause);
  }
}
