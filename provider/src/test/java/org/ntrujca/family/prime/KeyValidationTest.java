package org.ntrujca.family.prime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.scheme.DecapsulationKey;
import org.ntrujca.scheme.Workspace;
import org.ntrujca.support.Vectors;

@ParameterizedClass
@MethodSource("sets")
class KeyValidationTest {
  private static final Multiplier JAVA = PortableKernel.INSTANCE.ownMultiplier();
  @Parameter SntrupSet set;

  static List<SntrupSet> sets() {
    return SntrupSet.ALL;
  }

  @Test
  void keysOfAnotherLengthAreRefusedWithBothLengths() {
    byte[] shortPublic = Arrays.copyOf(field("pk", 0), set.publicKeyLength() - 1);
    assertThatThrownBy(() -> set.scheme().importPublic(shortPublic))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining(set.publicKeyLength() + " bytes, not " + shortPublic.length);
    assertRefused(Arrays.copyOf(field("sk", 0), set.privateKeyLength() + 1), "bytes, not");
  }

  @Test
  void aZeroPublicKeyIsRefused() {
    int q = set.ring().q();
    DigitCodec codec =
        set.edition() == SntrupSet.Edition.ROUND_3
            ? new MixedRadixCodec(set.ring().n(), q)
            : new GroupCodec(q, 6144, 5, 8, set.publicKeyLength());
    short[] digits = set.ring().zero();
    Arrays.fill(digits, (short) (q / 2));
    byte[] raw = new byte[set.publicKeyLength()];
    codec.encode(digits, raw, 0);

    assertThatThrownBy(() -> set.scheme().importPublic(raw))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining("would expose messages");
  }

  @Test
  void onlyThePapersFormatHasPublicKeysOutOfRange() throws GeneralSecurityException {
    byte[] raw = new byte[set.publicKeyLength()];
    Arrays.fill(raw, (byte) 0xff);
    if (set.edition() == SntrupSet.Edition.ROUND_3) {
      assertThat(set.scheme().importPublic(raw).raw()).isEqualTo(raw);
    } else {
      assertThatThrownBy(() -> set.scheme().importPublic(raw))
          .isInstanceOf(InvalidKeySpecException.class)
          .hasMessageContaining("out of range");
    }
  }

  @Test
  void aFieldOfThreeOrASpareBitIsRefused() {
    for (int start : List.of(0, set.smallLength())) {
      byte[] three = field("sk", 0);
      three[start] |= 3;
      assertRefused(three, "not a small polynomial");
      for (int spareBit : List.of(0x04, 0x80)) {
        byte[] spare = field("sk", 0);
        spare[start + set.smallLength() - 1] |= (byte) spareBit;
        assertRefused(spare, "not a small polynomial");
      }
    }
  }

  @Test
  void anFOfAnotherWeightIsRefused() {
    byte[] raw = field("sk", 0);
    int last = set.smallLength() - 1;
    raw[last] = (byte) (raw[last] == 1 ? 2 : 1);
    assertRefused(raw, "weight " + set.weight());
  }

  @Test
  void anFOrVOfAnotherKeyIsRefused() {
    for (int start : List.of(0, set.smallLength())) {
      byte[] raw = field("sk", 0);
      System.arraycopy(field("sk", 1), start, raw, start, set.smallLength());
      assertRefused(raw, "does not match");
    }
  }

  @Test
  void aNegatedVIsRefused() {
    byte[] raw = field("sk", 0);
    try (Workspace work = new Workspace(set.ring(), JAVA)) {
      short[] v = SmallCodec.decode(raw, set.smallLength(), work);
      for (int i = 0; i < v.length; i++) {
        v[i] = (short) -v[i];
      }
      System.arraycopy(SmallCodec.encode(v, work), 0, raw, set.smallLength(), set.smallLength());
    }
    assertRefused(raw, "does not match");
  }

  @Test
  void aChangeToTheStoredPublicKeyOrItsHashIsRefused() {
    for (int position : List.of(2 * set.smallLength(), set.privateKeyLength() - 2)) {
      byte[] raw = field("sk", 0);
      raw[position] ^= 1;
      assertRefused(raw, "public key");
    }
  }

  @Test
  void anotherPublicKeyBesideThePrivateOneIsRefused() {
    assertThatThrownBy(() -> set.scheme().importPrivate(field("sk", 0), field("pk", 1), JAVA))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining("not the private key's own");
  }

  @Test
  void aDestroyedKeyReleasesNothingAndLeavesTheCallersBytes() throws GeneralSecurityException {
    byte[] raw = field("sk", 0);
    DecapsulationKey key = (DecapsulationKey) set.scheme().importPrivate(raw, null, JAVA);
    key.destroy();

    assertThatThrownBy(() -> key.decapsulate(field("ct", 0), JAVA))
        .isInstanceOf(InvalidKeyException.class);
    assertThat(raw).isEqualTo(field("sk", 0));
  }

  private byte[] field(String name, int record) {
    return Vectors.of("sntrup", set.name()).get(record).bytes(name);
  }

  private void assertRefused(byte[] raw, String cause) {
    assertThatThrownBy(() -> set.scheme().importPrivate(raw, null, JAVA))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining(cause);
  }
}
