package org.ntrujca.kat.dialect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.BadPaddingException;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.family.sves.dialect.DialectSet;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Backends;
import org.ntrujca.kernels.Providers;
import org.ntrujca.kernels.dialect.Alterations;
import org.ntrujca.kernels.dialect.Dialects;
import org.ntrujca.kernels.dialect.RawKeys;
import org.ntrujca.scheme.DecryptionKey;
import org.ntrujca.support.Seeded;
import org.ntrujca.support.Vector;

/** What holds between us and a running library, on fresh keys, for each of its {@code sets}. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class LiveContract {
  /** Left to chance, a quarter of the keys would fail. */
  private static final int KEYS_TO_INVERT = 6;

  abstract List<DialectSet> sets();

  abstract Peer peer(DialectSet set) throws Exception;

  /** Whether the library skips check C5 in this set. */
  abstract boolean ignoresSpareTrit(DialectSet set);

  Stream<Arguments> kernelsAndSets() {
    return Providers.cross(Backends.KERNELS, sets());
  }

  @ParameterizedTest
  @MethodSource("kernelsAndSets")
  void messagesPassBothWaysUnderTheirKey(Backend backend, DialectSet set) throws Exception {
    Backends.require(backend);
    Peer peer = peer(set);
    exchange(backend, set, peer, peer.generate());
  }

  @ParameterizedTest
  @MethodSource("kernelsAndSets")
  void messagesPassBothWaysUnderOurKey(Backend backend, DialectSet set) throws Exception {
    RawKeys keys = RawKeys.of(Providers.generate(backend, set.name(), new SecureRandom()));
    exchange(backend, set, peer(set), keys);
  }

  /** For the libraries that have plain keys. */
  final void assertInvertsOurKeys(DialectSet set) throws Exception {
    Peer peer = peer(set);
    SecureRandom random = Seeded.random(set.ring().n());
    for (int i = 0; i < KEYS_TO_INVERT; i++) {
      assertThat(peer.canInvert(RawKeys.of(Providers.generate(Backend.JAVA, set.name(), random))))
          .isTrue();
    }
  }

  final List<DialectSet> plainSets() {
    return sets().stream().filter(set -> !set.hasFastKeys()).toList();
  }

  @ParameterizedTest
  @MethodSource("sets")
  void weRefuseTheAlteredCiphertextsThatTheyAccept(DialectSet set) throws Exception {
    Peer peer = peer(set);
    Vector vector = Dialects.vector(set.name());
    RawKeys keys = new RawKeys(vector.bytes("sk"), vector.bytes("pk"));

    List<byte[]> accepted = new ArrayList<>();
    for (byte[] altered : Alterations.withOtherSpareTrit(set, vector.bytes("ct"))) {
      peer.decrypt(keys, altered).ifPresent(message -> accepted.add(altered));
    }
    assertThat(!accepted.isEmpty()).isEqualTo(ignoresSpareTrit(set));
    byte[] withSpareBit = Alterations.withSpareBit(vector.bytes("ct"));
    assertThat(peer.decrypt(keys, withSpareBit)).contains(vector.bytes("msg"));
    accepted.add(withSpareBit);

    PrivateKey ours = Dialects.privateKey(Backend.JAVA, vector);
    for (byte[] altered : accepted) {
      assertThatThrownBy(() -> Providers.decrypt(Backend.JAVA, ours, altered))
          .isInstanceOf(BadPaddingException.class);
    }
  }

  /**
   * With so few blocks to start from, every r needs refills. The real sets need one too seldom for
   * a test to meet it.
   */
  static void exchangeWithRefills(DialectSet starved, Peer peer) throws Exception {
    RawKeys raw = peer.generate();
    DecryptionKey key =
        (DecryptionKey)
            starved
                .scheme()
                .importPrivate(raw.privateKey, raw.publicKey, Backend.JAVA.multiplier());
    for (int length = 0; length < 32; length++) {
      byte[] message = Dialects.message(length);
      byte[] theirs = peer.encrypt(raw.publicKey, message);
      assertThat(key.decrypt(theirs, Backend.JAVA.multiplier())).isEqualTo(message);
    }
  }

  static DialectSet withIndexCalls(String name, int calls, int candidates) {
    DialectSet set = Dialects.set(name);
    return new DialectSet(
        set.library(),
        set.name(),
        set.ring(),
        set.weights(),
        set.flags(),
        set.weightOfG(),
        set.dm0(),
        set.saltLength(),
        set.candidateBits(),
        calls,
        set.hash(),
        set.identifier(),
        set.maxMessageLength(),
        set.maxM1(),
        candidates,
        set.maskBytes());
  }

  /**
   * A key with the factor 9 has true decryption failures, up to one in 2^17. So each side replaces,
   * once, a ciphertext that it cannot decrypt itself.
   */
  private static void exchange(Backend backend, DialectSet set, Peer peer, RawKeys raw)
      throws Exception {
    KeyPair keys = raw.importAs(backend, set);
    for (int length : new int[] {0, set.maxMessageLength()}) {
      byte[] message = Dialects.message(length);
      byte[] theirs = peer.encrypt(raw.publicKey, message);
      if (peer.decrypt(raw, theirs).isEmpty()) {
        theirs = peer.encrypt(raw.publicKey, message);
      }
      assertThat(Providers.decrypt(backend, keys.getPrivate(), theirs)).isEqualTo(message);

      byte[] ours = Providers.encrypt(backend, keys.getPublic(), message, new SecureRandom());
      if (!opens(backend, keys.getPrivate(), ours)) {
        ours = Providers.encrypt(backend, keys.getPublic(), message, new SecureRandom());
      }
      assertThat(peer.decrypt(raw, ours)).contains(message);
    }
  }

  private static boolean opens(Backend backend, PrivateKey key, byte[] ciphertext)
      throws GeneralSecurityException {
    try {
      Providers.decrypt(backend, key, ciphertext);
      return true;
    } catch (BadPaddingException refused) {
      return false;
    }
  }
}
