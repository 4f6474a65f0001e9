package org.ntrujca.kat.iit;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.KeyPair;
import java.security.PrivateKey;
import java.util.stream.Stream;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.generators.MGF1BytesGenerator;
import org.bouncycastle.crypto.params.MGFParameters;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.family.sves.iit.IitSet;
import org.ntrujca.kat.SvesVectorsContract;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.kernel.Hash;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Providers;
import org.ntrujca.support.ReplayRandom;
import org.ntrujca.support.Vector;
import org.ntrujca.support.Vectors;

/** The outputs of an independent model of the profile. */
class IitVectorsTest extends SvesVectorsContract {
  IitVectorsTest() {
    super(Vectors.of("ntru-prime-iit").stream().flatMap(IitVectorsTest::inEachPacking).toList());
  }

  private static Stream<Vector> inEachPacking(Vector vector) {
    String stream = vector.text("variant");
    Vector fixed = vector.renamed(vector.set() + (stream.equals("hash") ? "" : "-" + stream));
    if (fixed.has("salts")) {
      fixed = fixed.with("salt", fixed.text("salts"));
    }
    if (!fixed.has("ct_radix")) {
      return Stream.of(fixed);
    }
    return Stream.of(
        fixed,
        fixed
            .renamed(fixed.set() + "-radix")
            .with("pk", fixed.text("pk_radix"))
            .with("ct", fixed.text("ct_radix")));
  }

  Stream<Arguments> seeded() {
    return where(vector -> vector.has("keygen_seed"));
  }

  @Test
  void everyRingHasRecordsForEachStreamAndEachPacking() {
    assertThat(vectors.stream().map(Vector::set))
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
    Vector known =
        vectors.stream().filter(k -> k.set().equals("iit-761-4591" + stream)).findFirst().get();
    String name = known.set() + "-radix";
    IitSet fixed = (IitSet) ParameterSets.named(known.set());
    IitSet radix = (IitSet) ParameterSets.named(name);
    Conversions conversions = Backend.JAVA.kernel().conversions();
    short[] e = fixed.ring().zero();
    byte[] repacked = new byte[radix.ciphertextLength()];
    fixed.profile().packing().unpack(conversions, known.bytes("ct"), e);
    radix.profile().packing().pack(conversions, e, repacked);

    PrivateKey key = Providers.importPrivate(Backend.JAVA, name, known.bytes("sk"), null);
    assertThat(Providers.decrypt(Backend.JAVA, key, repacked)).isEqualTo(known.bytes("msg"));
  }

  @ParameterizedTest
  @MethodSource("seeded")
  void keysAreReproducedFromTheirRandomBytes(Backend backend, Vector known) throws Exception {
    int length = 8 * ParameterSets.named(known.set()).ring().n();
    byte[] z = Hash.SHA256.newDigest().digest(known.bytes("keygen_seed"));
    MGF1BytesGenerator mgf1 = new MGF1BytesGenerator(new SHA256Digest());
    mgf1.init(new MGFParameters(z));
    byte[] expanded = new byte[length];
    mgf1.generateBytes(expanded, 0, length);
    ReplayRandom random = new ReplayRandom(expanded);

    KeyPair keys = Providers.generate(backend, known.set(), random);
    assertThat(Providers.raw(keys.getPublic())).isEqualTo(known.bytes("pk"));
    assertThat(Providers.raw(keys.getPrivate())).isEqualTo(known.bytes("sk"));
    assertThat(random.remaining()).isZero();
  }
}
