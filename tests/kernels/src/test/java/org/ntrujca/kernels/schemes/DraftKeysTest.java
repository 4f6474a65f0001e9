package org.ntrujca.kernels.schemes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.IllegalBlockSizeException;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.NtruProvider;
import org.ntrujca.family.sves.draft.DraftSet;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Providers;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.support.ReplayRandom;
import org.ntrujca.support.Vector;

/** The draft sets' names, the making of their keys, and the refusal of bad ones. */
class DraftKeysTest {
  static final List<DraftSet> SETS = DraftSet.ALL;

  static Stream<Arguments> everySetOnEveryMultiplier() {
    return Providers.cross(List.of(Backend.values()), SETS);
  }

  @ParameterizedTest
  @FieldSource("SETS")
  void setsAreLegacyAndNeedNoPrefixUnlessTheStandardHasTheirName(DraftSet set) {
    NtruParameterSpec spec = NtruParameterSpec.forName(set.name());
    assertThat(spec.status()).isEqualTo(NtruParameterSpec.Status.LEGACY);
    assertThat(NtruParameterSpec.forName(set.draftName()))
        .isSameAs(set.draftName().equals("ees587ep1") ? NtruParameterSpec.EES587EP1 : spec);
  }

  @ParameterizedTest
  @FieldSource("SETS")
  void thePapersMultiplierServesOnlyWhenNamed(DraftSet set) {
    NtruParameterSpec spec = NtruParameterSpec.forName(set.name());
    NtruProvider provider = new NtruProvider();
    assertThat(provider.configure("multiplier=auto").multiplier(spec)).isIn("avx2", "java");
    assertThat(provider.configure("multiplier=pattern").multiplier(spec)).isEqualTo("pattern");
  }

  @ParameterizedTest
  @MethodSource("everySetOnEveryMultiplier")
  void aSeedGivesOneKeyWhichCarriesMessagesOfEveryLength(Backend backend, DraftSet set)
      throws Exception {
    KeyPair keys = Providers.generate(backend, set.name(), constant(1));
    assertThat(keys.getPrivate())
        .isEqualTo(Providers.generate(Backend.BAILEY, set.name(), constant(1)).getPrivate());
    PrivateKey reloaded =
        Providers.importPrivate(backend, set.name(), Providers.raw(keys.getPrivate()), null);
    assertThat(((NtruPrivateKey) reloaded).getPublicKey()).isEqualTo(keys.getPublic());

    for (int length = 0; length <= set.maxMessageLength(); length++) {
      byte[] message = new byte[length];
      Arrays.fill(message, (byte) -length);
      byte[] ciphertext = Providers.encrypt(backend, keys.getPublic(), message, constant(length));
      assertThat(Providers.decrypt(backend, keys.getPrivate(), ciphertext)).isEqualTo(message);
    }
    byte[] tooLong = new byte[set.maxMessageLength() + 1];
    assertThatThrownBy(() -> Providers.encrypt(backend, keys.getPublic(), tooLong, constant(0)))
        .isInstanceOf(IllegalBlockSizeException.class);
  }

  /** Of 100 keys of ees251ep6, independent F and g would share 48·125/251 ones on average. */
  @Test
  void fAndGAreDrawnIndependentlyAndFromAllPositions() throws Exception {
    int[] ones = new int[251];
    int shared = 0;
    for (int seed = 0; seed < 100; seed++) {
      byte[] raw =
          SETS.get(0).scheme().generate(constant(seed)::nextBytes, Backend.JAVA.multiplier()).raw();
      boolean[] inF = new boolean[251];
      for (int i = 0; i < 48; i++) {
        inF[raw[i] & 0xff] = true;
        ones[raw[i] & 0xff]++;
      }
      for (int i = 48; i < raw.length; i++) {
        shared += inF[raw[i] & 0xff] ? 1 : 0;
      }
    }
    assertThat(shared).isBetween(2390 - 125, 2390 + 125); // four deviations
    assertThat(Arrays.stream(ones).boxed()).allMatch(count -> 4 <= count && count <= 38);
  }

  /** In ees347ep3 each part of F has 22 bytes, and g starts at 66. */
  @ParameterizedTest
  @CsvSource({"0, 347", "22, 347", "44, 32768", "66, 65535", "2, 346", "68, 346", "408, 0"})
  void positionsMustDescendStrictlyFromBelowN(int offset, int position) {
    byte[] raw = Drafts.rawPrivate(Drafts.firstOf("ees347ep3"));
    raw[offset] = (byte) (position >> 8);
    raw[offset + 1] = (byte) position;
    assertRefused(
        () -> importPrivate("ees347ep3", raw, null), "out of range, repeated or out of order");
  }

  @Test
  void aRepeatedPositionIsRefused() {
    byte[] raw = Drafts.rawPrivate(Drafts.firstOf("ees251ep6"));
    raw[1] = raw[0];
    assertRefused(() -> importPrivate("ees251ep6", raw, null), "repeated");
  }

  @Test
  void aPrivateKeyMustHaveItsLengthAndItsOwnPublicKey() throws Exception {
    Vector vector = Drafts.firstOf("ees251ep6");
    byte[] raw = Drafts.rawPrivate(vector);
    byte[] h = vector.bytes("h");
    assertThat(importPrivate("ees251ep6", raw, h)).isEqualTo(importPrivate("ees251ep6", raw, null));
    h[0] ^= 1;
    assertRefused(() -> importPrivate("ees251ep6", raw, h), "not the private key's own");
    assertRefused(
        () -> importPrivate("ees251ep6", Arrays.copyOf(raw, 172), null), "173 bytes, not 172");
  }

  @Test
  void aPublicKeyMustBeAnElementOtherThanZero() {
    byte[] h = new byte[251];
    assertRefused(
        () -> Providers.importPublic(Backend.PATTERN, "ees251ep6", h), "would expose messages");
    h[250] = (byte) 197;
    assertRefused(() -> Providers.importPublic(Backend.PATTERN, "ees251ep6", h), "not below q");
    assertRefused(
        () -> Providers.importPublic(Backend.PATTERN, "ees251ep7", h), "502 bytes, not 251");
    byte[] huge = new byte[502];
    huge[0] = (byte) 0x80;
    assertRefused(() -> Providers.importPublic(Backend.PATTERN, "ees251ep7", huge), "not below q");
  }

  private static PrivateKey importPrivate(String set, byte[] raw, byte[] rawPublic)
      throws Exception {
    return Providers.importPrivate(Backend.PATTERN, set, raw, rawPublic);
  }

  private static void assertRefused(ThrowingCallable importer, String reason) {
    assertThatThrownBy(importer)
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining(reason);
  }

  /** Enough for one key or one salt. */
  private static ReplayRandom constant(int value) {
    byte[] bytes = new byte[32];
    Arrays.fill(bytes, (byte) value);
    return new ReplayRandom(bytes);
  }
}
