package org.ntrujca;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ntrujca.Fixture.KEYS;
import static org.ntrujca.support.Seeded.bytes;

import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.List;
import javax.crypto.Cipher;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.support.Seeded;
import org.ntrujca.support.Vector;
import org.ntrujca.support.Vectors;

/** Whoever sends a key cannot make a program encrypt under a weak one. */
class WeakKeysTest {
  static List<NtruParameterSpec> weakSets() {
    return NtruParameterSpec.values().stream()
        .filter(set -> set.getName().matches("draft-ees(251|347).*|iit-(439-6833|463-6529).*"))
        .toList();
  }

  @Test
  void noOtherSetIsWeak() {
    assertThat(ParameterSets.all())
        .filteredOn(set -> set.weakness().isPresent())
        .map(set -> NtruParameterSpec.forName(set.name()))
        .hasSize(16)
        .isEqualTo(weakSets());
  }

  @ParameterizedTest
  @MethodSource("weakSets")
  void aKeyOfAWeakSetNeedsItsName(NtruParameterSpec set) throws Exception {
    KeyPair keys = Ntru.generateKeyPair(set);
    String reason = set.getName().contains("6529") ? "field" : "under 80 bits";

    assertNeedsItsName(set, keys.getPublic(), keys.getPrivate(), reason);
  }

  @Test
  void aKeyWithTheFactorNineNeedsItsNameButOurOwnOfThatSetDoNot() throws Exception {
    NtruParameterSpec set = NtruParameterSpec.forName("sf-APR2011_743_FAST");
    Vector theirs = Vectors.of("sf-ntru", "APR2011_743_FAST").get(0);
    NtruPrivateKey key =
        (NtruPrivateKey)
            Fixture.factory()
                .generatePrivate(
                    new NtruPrivateKeySpec(set, theirs.bytes("sk"), theirs.bytes("pk")));

    assertNeedsItsName(set, key.getPublicKey(), key, "factor 9");
    assertThat(Ntru.encrypt(Ntru.generateKeyPair(set).getPublic(), bytes(5)))
        .hasSize(set.ciphertextLength());
  }

  @Test
  void adviceForALongMessageFitsTheKey() {
    PublicKey legacy = Ntru.generateKeyPair(NtruParameterSpec.forName("ees401ep2")).getPublic();

    assertThatThrownBy(() -> Ntru.encrypt(legacy, bytes(200)))
        .hasMessageEndingWith("NTRUStream, with a key of a standard set");
    assertThatThrownBy(() -> Ntru.encrypt(KEYS.getPublic(), bytes(200)))
        .hasMessageEndingWith("NTRUStream");
  }

  private static void assertNeedsItsName(
      NtruParameterSpec set, PublicKey key, PrivateKey privateKey, String reason) throws Exception {
    String ownName = "NTRU/" + set + "/SVES";
    List<ThrowingCallable> elsewhere = new ArrayList<>();
    elsewhere.add(() -> Ntru.encrypt(key, bytes(5)));
    elsewhere.add(() -> Ntru.seal(key, bytes(5), null));
    for (String name : List.of("NTRU", "NTRUSVES", "NTRU/ECB/SVES", "NTRUStream")) {
      elsewhere.add(() -> Ntru.cipher(name).init(Cipher.ENCRYPT_MODE, key));
      elsewhere.add(() -> Ntru.cipher(name).init(Cipher.WRAP_MODE, key));
    }
    for (ThrowingCallable attempt : elsewhere) {
      assertThatThrownBy(attempt)
          .isInstanceOf(InvalidKeyException.class)
          .hasMessageContainingAll(reason, ownName);
    }

    Cipher named = Ntru.cipher(ownName);
    named.init(Cipher.ENCRYPT_MODE, key, Seeded.random(1));
    assertThat(Ntru.decrypt(privateKey, named.doFinal(bytes(5)))).isEqualTo(bytes(5));
  }
}
