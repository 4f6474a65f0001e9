package org.ntrujca.kat.dropin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_Kmac256;
import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_sha256;
import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_sha512;
import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_shake128;
import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_shake256;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.id_alg_hkdf_with_sha256;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.id_alg_hkdf_with_sha384;
import static org.bouncycastle.asn1.x9.X9ObjectIdentifiers.id_kdf_kdf2;
import static org.bouncycastle.asn1.x9.X9ObjectIdentifiers.id_kdf_kdf3;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.DecapsulateException;
import javax.crypto.KEM;
import javax.crypto.SecretKey;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.jcajce.SecretKeyWithEncapsulation;
import org.bouncycastle.jcajce.spec.KEMExtractSpec;
import org.bouncycastle.jcajce.spec.KEMGenerateSpec;
import org.bouncycastle.jcajce.spec.KEMParameterSpec;
import org.bouncycastle.jcajce.spec.KTSParameterSpec;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** One program on two machines, each of which has Bouncy Castle, or us, or both. */
@ParameterizedClass
@CsvSource({"THEIRS, THEIRS", "OURS, OURS", "THEIRS, OURS", "OURS_FIRST, THEIRS_FIRST"})
class DropInTest {
  private static final String EVERY_SET = "org.ntrujca.kat.dropin.Program#SETS";
  private static final String ONE_OF_EACH = "org.ntrujca.kat.dropin.Program#ONE_OF_EACH";
  private static final byte[] OTHER_INFO = {1, 2, 3};
  private static final SecretKey CONTENT_KEY = new SecretKeySpec(counting(24), "AES");

  /** Null is none at all. */
  private static final List<AlgorithmIdentifier> KDFS =
      Arrays.asList(
          null,
          new AlgorithmIdentifier(id_kdf_kdf2, new AlgorithmIdentifier(id_sha256)),
          new AlgorithmIdentifier(id_kdf_kdf3, new AlgorithmIdentifier(id_sha512)),
          new AlgorithmIdentifier(id_kdf_kdf3, new AlgorithmIdentifier(id_shake128)),
          new AlgorithmIdentifier(id_alg_hkdf_with_sha256),
          new AlgorithmIdentifier(id_alg_hkdf_with_sha384),
          new AlgorithmIdentifier(id_Kmac256),
          new AlgorithmIdentifier(id_shake256));

  @Parameter(0)
  Side sender;

  @Parameter(1)
  Side receiver;

  private String set;
  private KeyPair receivers;
  private KeyPair senders;

  @ParameterizedTest
  @FieldSource(EVERY_SET)
  void theDefaultsAgreeInEverySet(String name) throws Exception {
    exchangeKeys(name);
    assertKemAgrees(null);
    assertWrappingAgrees(null);

    var sent = send(it -> it.generateSecret(new KEMGenerateSpec(senders.getPublic(), "AES")));
    var extract = new KEMExtractSpec(receivers.getPrivate(), sent.getEncapsulation(), "AES");
    assertSame(receive(it -> it.generateSecret(extract)), sent, "AES", 32);
  }

  @ParameterizedTest
  @FieldSource(ONE_OF_EACH)
  void everySpecOfTheKemAgrees(String name) throws Exception {
    exchangeKeys(name);
    for (KTSParameterSpec spec : specs("AES", 192)) {
      assertKemAgrees(spec);
    }
    KTSParameterSpec longer = new KTSParameterSpec.Builder("Generic", 512).build();
    KEM.Encapsulated sent = send(it -> it.encapsulator(senders, longer).encapsulate(40, 56, "AES"));
    assertEquals(
        sent.key(),
        receive(
            it ->
                it.decapsulator(receivers, longer)
                    .decapsulate(sent.encapsulation(), 40, 56, "AES")));
  }

  @ParameterizedTest
  @FieldSource(ONE_OF_EACH)
  void everySpecOfTheKeyGeneratorAgrees(String name) throws Exception {
    exchangeKeys(name);
    for (AlgorithmIdentifier kdf : KDFS) {
      var generate = new KEMGenerateSpec.Builder(senders.getPublic(), "Camellia", 128);
      (kdf == null ? generate.withNoKdf() : generate.withKdfAlgorithm(kdf))
          .withOtherInfo(OTHER_INFO);
      var sent = send(it -> it.generateSecret(generate.build()));

      var extract =
          new KEMExtractSpec.Builder(
              receivers.getPrivate(), sent.getEncapsulation(), "Camellia", 128);
      (kdf == null ? extract.withNoKdf() : extract.withKdfAlgorithm(kdf)).withOtherInfo(OTHER_INFO);
      assertSame(receive(it -> it.generateSecret(extract.build())), sent, "Camellia", 16);
    }
  }

  @ParameterizedTest
  @FieldSource(ONE_OF_EACH)
  void everySpecOfTheCipherAgrees(String name) throws Exception {
    exchangeKeys(name);
    for (KTSParameterSpec spec : specs("AES-KWP", 256)) {
      assertWrappingAgrees(spec);
    }
    for (String wrap :
        List.of("AES", "AESWRAP", "ARIA", "Camellia", "SEED", "ARIA-KWP", "Camellia-KWP")) {
      assertWrappingAgrees(new KTSParameterSpec.Builder(wrap, 128).build());
    }
    assertWrappingAgrees(new KTSParameterSpec.Builder("AES", 512).withNoKdf().build());
  }

  @ParameterizedTest
  @FieldSource(ONE_OF_EACH)
  void mistakesAreRefusedAlike(String name) throws Exception {
    exchangeKeys(name);
    byte[] wrapped =
        send(it -> it.cipher(Cipher.WRAP_MODE, senders.getPublic(), null).wrap(CONTENT_KEY));
    wrapped[0] ^= 1;
    assertRefused(it -> unwrap(it, wrapped, null), InvalidKeyException.class);
    assertRefused(
        it -> it.decapsulator(receivers, null).decapsulate(new byte[9]),
        DecapsulateException.class);
    assertRefused(
        it -> it.generateSecret(new KEMExtractSpec(receivers.getPrivate(), new byte[9], "AES")),
        IllegalArgumentException.class);
    assertRefused(
        it -> it.decapsulator(receivers, new IvParameterSpec(new byte[8])),
        InvalidAlgorithmParameterException.class);
    KTSParameterSpec tooLong = new KTSParameterSpec.Builder("AES", 512).withNoKdf().build();
    assertRefused(
        it -> it.encapsulator(receivers, tooLong), InvalidAlgorithmParameterException.class);
    KTSParameterSpec aes = new KTSParameterSpec.Builder("AES", 256).build();
    assertRefused(
        it -> it.encapsulator(receivers, aes).encapsulate(0, 16, "ARIA"),
        UnsupportedOperationException.class);
    assertRefused(
        it -> it.encapsulator(receivers, aes).encapsulate(0, 33, "AES"),
        IndexOutOfBoundsException.class);
  }

  private void exchangeKeys(String name) throws Exception {
    set = name;
    receivers = receive(Program::generate);
    senders = send(it -> it.load(receivers));
  }

  @SuppressWarnings("deprecation") // Old programs still use KEMParameterSpec.
  private static List<KTSParameterSpec> specs(String algorithm, int bits) {
    List<KTSParameterSpec> specs = new ArrayList<>();
    specs.add(new KTSParameterSpec.Builder(algorithm, bits).build());
    specs.add(new KEMParameterSpec(algorithm, bits));
    for (AlgorithmIdentifier kdf : KDFS) {
      var spec = new KTSParameterSpec.Builder(algorithm, bits, OTHER_INFO);
      specs.add((kdf == null ? spec.withNoKdf() : spec.withKdfAlgorithm(kdf)).build());
    }
    return specs;
  }

  /** In both directions, since each side has both halves. */
  private void assertKemAgrees(KTSParameterSpec spec) throws Exception {
    KEM.Encapsulated sent = send(it -> it.encapsulator(senders, spec).encapsulate());
    KEM.Encapsulated reply = receive(it -> it.encapsulator(receivers, spec).encapsulate());

    assertEquals(
        sent.key(),
        receive(it -> it.decapsulator(receivers, spec).decapsulate(sent.encapsulation())));
    assertEquals(
        reply.key(), send(it -> it.decapsulator(senders, spec).decapsulate(reply.encapsulation())));
    assertThat(sent.key().getAlgorithm()).isEqualTo(spec == null ? "Generic" : "AES");
    assertThat(sent.key().getEncoded()).hasSize(spec == null ? 32 : spec.getKeySize() / 8);
    assertThat(sent.params()).isNull();
  }

  private void assertWrappingAgrees(KTSParameterSpec spec) throws Exception {
    byte[] sent =
        send(it -> it.cipher(Cipher.WRAP_MODE, senders.getPublic(), spec).wrap(CONTENT_KEY));
    assertEquals(CONTENT_KEY, receive(it -> unwrap(it, sent, spec)));
  }

  private Key unwrap(Program program, byte[] wrapped, KTSParameterSpec spec) throws Exception {
    return program
        .cipher(Cipher.UNWRAP_MODE, receivers.getPrivate(), spec)
        .unwrap(wrapped, "AES", Cipher.SECRET_KEY);
  }

  private static void assertSame(
      SecretKeyWithEncapsulation received,
      SecretKeyWithEncapsulation sent,
      String algorithm,
      int length) {
    assertThat(received.getEncoded()).hasSize(length).isEqualTo(sent.getEncoded());
    assertThat(received.getEncapsulation()).isEqualTo(sent.getEncapsulation());
    assertThat(Stream.of(received, sent).map(Key::getAlgorithm)).containsOnly(algorithm);
  }

  private void assertRefused(Program.Steps<?> steps, Class<?> refusal) {
    assertThatThrownBy(() -> receive(steps)).isInstanceOf(refusal);
  }

  private <T> T send(Program.Steps<T> steps) throws Exception {
    return Program.run(sender, set, steps);
  }

  private <T> T receive(Program.Steps<T> steps) throws Exception {
    return Program.run(receiver, set, steps);
  }

  private static byte[] counting(int length) {
    byte[] bytes = new byte[length];
    for (int i = 0; i < length; i++) {
      bytes[i] = (byte) i;
    }
    return bytes;
  }
}
