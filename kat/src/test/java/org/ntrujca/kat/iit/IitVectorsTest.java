package org.ntrujca.kat.iit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.crypto.BadPaddingException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.kat.Providers;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.params.Hash;
import org.ntrujca.params.IitSet;
import org.ntrujca.params.ParameterSets;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.iit.IitProfile;
import org.ntrujca.scheme.sves.HashStream;
import org.ntrujca.testkit.ReplayRandom;
import org.ntrujca.testkit.Vector;
import org.ntrujca.testkit.Vectors;

/** Every record of an independent model of the profile, through the JCA, on every multiplier. */
class IitVectorsTest {
  private static final List<Known> ANSWERS =
      Vectors.of("ntru-prime-iit").stream().flatMap(Known::inEachPacking).toList();

  /** A record in one packing. */
  record Known(Vector vector, boolean radix) {
    static Stream<Known> inEachPacking(Vector vector) {
      Known fixed = new Known(vector, false);
      return vector.has("ct_radix") ? Stream.of(fixed, new Known(vector, true)) : Stream.of(fixed);
    }

    String set() {
      String stream = vector.text("variant");
      return vector.set() + (stream.equals("hash") ? "" : "-" + stream) + (radix ? "-radix" : "");
    }

    byte[] packed(String field) {
      return vector.bytes(radix ? field + "_radix" : field);
    }

    @Override
    public String toString() {
      return set() + " #" + vector.text("count");
    }

    PrivateKey privateKey(Backend backend) throws Exception {
      return Providers.importPrivate(backend, set(), vector.bytes("sk"), packed("pk"));
    }
  }

  private static Stream<Arguments> where(Predicate<Vector> filter) {
    return Providers.cross(
        List.of(Backend.values()),
        ANSWERS.stream().filter(known -> filter.test(known.vector())).toList());
  }

  static Stream<Arguments> valid() {
    return where(Vector::isValid);
  }

  static Stream<Arguments> rejected() {
    return where(vector -> !vector.isValid());
  }

  static Stream<Arguments> seeded() {
    return where(vector -> vector.has("keygen_seed"));
  }

  @Test
  void everyRingHasRecordsForEachStreamAndEachPacking() {
    assertThat(ANSWERS.stream().map(Known::set))
        .containsAll(
            IitSet.ALL.stream()
                .filter(s -> s.stream() == IitSet.Stream.HASH || s.format() == IitSet.Format.FIXED)
                .map(IitSet::name)
                .toList());
    assertThat(IitSet.ALL).hasSize(12 * 3 * 2);
  }

  /** The records do not combine a stream cipher with the radix packing, but names may. */
  @ParameterizedTest
  @ValueSource(strings = {"-salsa20", "-snow2"})
  void theRadixPackingChangesOnlyTheOuterBytes(String stream) throws Exception {
    Known known =
        ANSWERS.stream().filter(k -> k.set().equals("iit-761-4591" + stream)).findFirst().get();
    String name = known.set() + "-radix";
    IitSet fixed = (IitSet) ParameterSets.find(known.set()).orElseThrow();
    IitSet radix = (IitSet) ParameterSets.find(name).orElseThrow();
    Conversions conversions = Backend.JAVA.kernel().conversions();
    short[] e = fixed.ring().zero();
    byte[] repacked = new byte[radix.ciphertextLength()];
    IitProfile.of(fixed).packing().unpack(conversions, known.packed("ct"), e);
    IitProfile.of(radix).packing().pack(conversions, e, repacked);

    PrivateKey key = Providers.importPrivate(Backend.JAVA, name, known.vector().bytes("sk"), null);
    assertThat(Providers.decrypt(Backend.JAVA, key, repacked))
        .isEqualTo(known.vector().bytes("msg"));
  }

  @ParameterizedTest
  @MethodSource("valid")
  void validRecordsDecryptAndAreReproducedFromTheirSalts(Backend backend, Known known)
      throws Exception {
    byte[] message = known.vector().bytes("msg");
    PrivateKey privateKey = known.privateKey(backend);
    assertThat(Providers.raw(privateKey)).isEqualTo(known.vector().bytes("sk"));
    assertThat(Providers.decrypt(backend, privateKey, known.packed("ct"))).isEqualTo(message);

    PublicKey publicKey = Providers.importPublic(backend, known.set(), known.packed("pk"));
    ReplayRandom salts = new ReplayRandom(known.vector().bytes("salts"));
    assertThat(Providers.encrypt(backend, publicKey, message, salts)).isEqualTo(known.packed("ct"));
    assertThat(salts.remaining()).isZero();
  }

  @ParameterizedTest
  @MethodSource("rejected")
  void rejectedRecordsAreRefused(Backend backend, Known known) throws Exception {
    PrivateKey key = known.privateKey(backend);
    assertThatThrownBy(() -> Providers.decrypt(backend, key, known.packed("ct")))
        .isExactlyInstanceOf(BadPaddingException.class);
  }

  @ParameterizedTest
  @MethodSource("seeded")
  void keysAreReproducedFromTheirRandomBytes(Backend backend, Known known) throws Exception {
    int length = 8 * ParameterSets.find(known.set()).orElseThrow().ring().n();
    byte[] z = Hash.SHA256.newDigest().digest(known.vector().bytes("keygen_seed"));
    ReplayRandom random =
        new ReplayRandom(Arrays.copyOf(new HashStream(Hash.SHA256, length).expand(z), length));

    KeyPair keys = Providers.generate(backend, known.set(), random);
    assertThat(Providers.raw(keys.getPublic())).isEqualTo(known.packed("pk"));
    assertThat(Providers.raw(keys.getPrivate())).isEqualTo(known.vector().bytes("sk"));
    assertThat(random.remaining()).isZero();
  }
}
