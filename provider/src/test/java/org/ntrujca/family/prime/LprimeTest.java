package org.ntrujca.family.prime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.FieldSource;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.ring.Ring;
import org.ntrujca.scheme.Workspace;
import org.ntrujca.support.Vectors;

/** Each check of an imported key, failed alone; and the bound that rules out failures. */
@ParameterizedClass
@FieldSource("org.ntrujca.family.prime.LprimeSet#ALL")
class LprimeTest {
  private static final Multiplier JAVA = PortableKernel.INSTANCE.ownMultiplier();

  @Parameter LprimeSet set;

  /** The pads differ by two products of a short polynomial and a rounding error, so by 4w. */
  @Test
  void everyBitIsRecoveredUnderEveryPadAtTheGreatestErrors() {
    Ring ring = set.ring();
    for (int first = 0; first < ring.q(); first += 256) {
      for (int bits : new int[] {0, -1}) {
        for (int error : new int[] {-4 * set.weight(), 0, 4 * set.weight()}) {
          try (Workspace work = new Workspace(ring, JAVA)) {
            byte[] r = new byte[32];
            Arrays.fill(r, (byte) bits);
            short[] sent = work.zero();
            short[] received = work.zero();
            for (int i = 0; i < 256; i++) {
              sent[i] = (short) ((first + i) % ring.q());
              received[i] = (short) Math.floorMod(sent[i] + error, ring.q());
            }
            byte[] t = set.top().hide(r, sent, work);
            assertThat(set.top().recover(t, 0, received, set.weight(), work)).isEqualTo(r);
          }
        }
      }
    }
  }

  @Test
  void keysOfAnotherLengthAreRefusedWithBothLengths() {
    int length = set.publicKeyLength();
    assertThatThrownBy(() -> set.scheme().importPublic(new byte[length - 1]))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining(length + " bytes, not " + (length - 1));
    assertRefused(Arrays.copyOf(field("sk", 0), set.privateKeyLength() + 1), "bytes, not");
  }

  @Test
  void aPublicKeyWhoseAIsZeroIsRefused() {
    short[] digits = set.ring().zero();
    Arrays.fill(digits, (short) (set.ring().q() / 6));
    byte[] raw = field("pk", 0);
    new LprimeScheme(set).roundedCodec.encode(digits, raw, 32);

    assertThatThrownBy(() -> set.scheme().importPublic(raw))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining("would expose messages");
  }

  @Test
  void anAThatIsNotShortIsRefused() {
    int last = SmallCodec.length(set.ring()) - 1;
    assertRefused(changed(0, field("sk", 0)[0] | 3), "not a small polynomial");
    assertRefused(changed(last, field("sk", 0)[last] | 4), "not a small polynomial");
    assertRefused(changed(last, field("sk", 0)[last] == 1 ? 2 : 1), "weight " + set.weight());
  }

  @Test
  void anotherKeysAOrPublicKeyIsRefused() {
    byte[] raw = field("sk", 0);
    System.arraycopy(field("sk", 1), 0, raw, 0, SmallCodec.length(set.ring()));
    assertRefused(raw, "does not match");
    assertThatThrownBy(() -> set.scheme().importPrivate(field("sk", 0), field("pk", 1), JAVA))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining("not the private key's own");
  }

  @Test
  void aChangeToTheStoredPublicKeyOrItsHashIsRefused() {
    int seed = SmallCodec.length(set.ring());
    for (int at : new int[] {seed, seed + 32, set.privateKeyLength() - 1}) {
      assertRefused(changed(at, field("sk", 0)[at] ^ 1), "wrong hash");
    }
  }

  private byte[] changed(int at, int value) {
    byte[] raw = field("sk", 0);
    raw[at] = (byte) value;
    return raw;
  }

  private byte[] field(String name, int record) {
    return Vectors.of("ntrulpr", set.name()).get(record).bytes(name);
  }

  private void assertRefused(byte[] raw, String cause) {
    assertThatThrownBy(() -> set.scheme().importPrivate(raw, null, JAVA))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining(cause);
  }
}
