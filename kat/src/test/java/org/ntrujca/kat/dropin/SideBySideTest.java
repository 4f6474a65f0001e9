package org.ntrujca.kat.dropin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.PublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.KEM;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.jcajce.SecretKeyWithEncapsulation;
import org.bouncycastle.jcajce.spec.KEMExtractSpec;
import org.bouncycastle.jcajce.spec.KEMGenerateSpec;
import org.bouncycastle.jcajce.spec.KTSParameterSpec;
import org.bouncycastle.pqc.jcajce.interfaces.NTRUKey;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
import org.bouncycastle.pqc.jcajce.spec.NTRUParameterSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.interfaces.NtruPublicKey;
import org.ntrujca.spec.NtruParameterSpec;

/** Our provider in first place and Bouncy Castle's behind it, in one program. */
class SideBySideTest {
  private static final String ONE_OF_EACH = "org.ntrujca.kat.dropin.Program#ONE_OF_EACH";
  private static final Provider OURS = new NtruProvider();
  private static final Provider THEIRS = new BouncyCastlePQCProvider();
  private static final SecretKey CONTENT_KEY = new SecretKeySpec(new byte[16], "AES");

  @Test
  void everyNameOfTheirsIsOneOfOurs() {
    assertThat(THEIRS.stringPropertyNames())
        .filteredOn(
            name -> name.matches(".*\\.(NTRU|SNTRUPRIME|NTRULPRIME|22554\\.5\\.[57](\\.\\d)*)"))
        .hasSizeGreaterThan(100)
        .map(name -> name.replace("Alg.Alias.", "").split("\\.", 2))
        .allSatisfy(
            name ->
                assertThat(OURS.getService(name[0], name[1]))
                    .as(name[0] + " " + name[1])
                    .isNotNull());
  }

  @ParameterizedTest
  @FieldSource(ONE_OF_EACH)
  void eitherProvidersKeysServeInCallsThatNameTheOther(String set) throws Exception {
    String algorithm = Program.algorithmOf(set);
    for (Side maker : List.of(Side.OURS_FIRST, Side.THEIRS)) {
      KeyPair keys = Program.run(maker, set, Program::generate);
      for (List<Provider> order : List.of(List.of(OURS, THEIRS), List.of(THEIRS, OURS))) {
        assertAgree(algorithm, keys, order.get(0), order.get(1));
      }
    }
  }

  private static void assertAgree(
      String algorithm, KeyPair keys, Provider sender, Provider receiver) throws Exception {
    var sent = KEM.getInstance(algorithm, sender).newEncapsulator(keys.getPublic()).encapsulate();
    assertThat(
            KEM.getInstance(algorithm, receiver)
                .newDecapsulator(keys.getPrivate())
                .decapsulate(sent.encapsulation()))
        .isEqualTo(sent.key());

    byte[] wrapped =
        cipher(algorithm, sender, Cipher.WRAP_MODE, keys.getPublic()).wrap(CONTENT_KEY);
    assertThat(
            cipher(algorithm, receiver, Cipher.UNWRAP_MODE, keys.getPrivate())
                .unwrap(wrapped, "AES", Cipher.SECRET_KEY))
        .isEqualTo(CONTENT_KEY);

    var made = secret(algorithm, sender, new KEMGenerateSpec(keys.getPublic(), "AES"));
    var extract = new KEMExtractSpec(keys.getPrivate(), made.getEncapsulation(), "AES");
    assertThat(secret(algorithm, receiver, extract).getEncoded()).isEqualTo(made.getEncoded());
  }

  @ParameterizedTest
  @FieldSource(ONE_OF_EACH)
  void aKeyInTheirClassIsStillOneOfOurs(String set) throws Exception {
    KeyPair keys = Program.run(Side.OURS, set, Program::generate);
    KeyPair theirs = Program.run(Side.THEIRS, set, program -> program.load(keys));
    NtruPrivateKey privateKey = (NtruPrivateKey) keys.getPrivate();
    assertThat(privateKey.getParams()).isSameAs(NtruParameterSpec.forName(set));
    assertThat(privateKey.getPublicKey()).isEqualTo(keys.getPublic());
    assertThat(Ntru.open(privateKey, Ntru.seal(keys.getPublic(), new byte[3], null), null))
        .hasSize(3);

    assertEqualBothWays(keys.getPublic(), theirs.getPublic());
    assertThat(keys.getPrivate()).isEqualTo(theirs.getPrivate());
    for (Key key : List.of(keys.getPublic(), keys.getPrivate())) {
      Key ordinary = serialisedAndRead(key);
      assertThat(ordinary.getAlgorithm()).isEqualTo(ParameterSets.named(set).algorithm());
      assertEqualBothWays(key, ordinary);
      Key again = KeyFactory.getInstance(key.getAlgorithm(), OURS).translateKey(ordinary);
      assertThat(again).hasSameClassAs(key).isEqualTo(key);
    }

    privateKey.destroy();
    assertThat(privateKey.isDestroyed()).isTrue();
    assertThatThrownBy(privateKey::getEncoded).isInstanceOf(IllegalStateException.class);
    assertThatThrownBy(() -> Ntru.decapsulate(privateKey, new byte[1]))
        .isInstanceOf(InvalidKeyException.class);
  }

  @ParameterizedTest
  @CsvSource({
    "OURS_FIRST, SNTRUPrime, sntrup953, SNTRUPrime",
    "OURS_FIRST, NTRULPRime, ntrulpr953, NTRULPRime",
    "OURS_FIRST, 1.3.6.1.4.1.22554.5.5, ntruhps2048509, NTRU",
    "OURS_FIRST, NTRU, ees743ep1, NTRUSVES",
    "OURS_FIRST, 1.3.6.1.4.1.22554.5.7.2.1, sntrup653, SNTRUP",
    "OURS_FIRST, 1.3.6.1.4.1.22554.5.5.4, ntruhrss701, NTRU",
    "OURS, 1.3.6.1.4.1.22554.5.5.4, ntruhrss701, NTRUKEM",
    "OURS, SNTRUPrime, sntrup953, SNTRUPrime",
    "OURS, NTRULPRime, ntrulpr761, NTRULPRime"
  })
  void anUninitialisedGeneratorMakes(Side side, String name, String set, String algorithm)
      throws Exception {
    PublicKey key =
        side.run(() -> KeyPairGenerator.getInstance(name).generateKeyPair().getPublic());
    assertThat(((NtruPublicKey) key).getParams().getName()).isEqualTo(set);
    assertThat(key.getAlgorithm()).isEqualTo(algorithm);
  }

  @Test
  void aSpecIsAnythingThatHasAName() throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("NTRU", OURS);
    for (AlgorithmParameterSpec spec : List.of(new HomeMade(), NtruParameterSpec.NTRUHRSS701)) {
      generator.initialize(spec);
      assertThat(((NTRUKey) generator.generateKeyPair().getPublic()).getParameterSpec())
          .isSameAs(NTRUParameterSpec.ntruhrss701);
    }
    assertThatThrownBy(() -> generator.initialize(new AlgorithmParameterSpec() {}))
        .isInstanceOf(InvalidAlgorithmParameterException.class);
  }

  public static final class HomeMade implements AlgorithmParameterSpec {
    public String getName() {
      return "NTRUHRSS701";
    }
  }

  /** As from a certificate. */
  @ParameterizedTest
  @CsvSource({
    "OURS_FIRST, ntruhrss701, NTRU, true",
    "OURS_FIRST, ntrulpr761, NTRULPRime, true",
    "OURS_FIRST, sntrup761, SNTRUP, false",
    "OURS, ntruhrss701, NTRUKEM, false",
    "OURS, ntrulpr761, NTRULPRime, false"
  })
  void aKeyThatIsLoadedByItsIdentifierSays(
      Side side, String set, String algorithm, boolean isInTheirClass) throws Exception {
    byte[] der = Ntru.generateKeyPair(NtruParameterSpec.forName(set)).getPublic().getEncoded();
    String oid = ParameterSets.named(set).syntax().oid();
    PublicKey key =
        side.run(() -> KeyFactory.getInstance(oid).generatePublic(new X509EncodedKeySpec(der)));
    assertThat(key.getAlgorithm()).isEqualTo(algorithm);

    PublicKey suited =
        (PublicKey) KeyFactory.getInstance(Program.algorithmOf(set), OURS).translateKey(key);
    assertThat(suited.getClass() == key.getClass()).isEqualTo(isInTheirClass);
    assertThat(
            KEM.getInstance(Program.algorithmOf(set), THEIRS).newEncapsulator(suited).secretSize())
        .isEqualTo(32);
  }

  @Test
  void oneCipherNamedNtruFollowsEachNewKey() throws Exception {
    Cipher cipher = Cipher.getInstance("NTRU", OURS);
    for (String set : List.of("ntruhps2048509", "ees443ep1", "ntruhrss701", "ees743ep1")) {
      KeyPair keys = Ntru.generateKeyPair(NtruParameterSpec.forName(set));
      cipher.init(Cipher.WRAP_MODE, keys.getPublic());
      byte[] wrapped = cipher.wrap(CONTENT_KEY);
      assertThat(wrapped).hasSizeLessThanOrEqualTo(cipher.getOutputSize(16));
      cipher.init(Cipher.UNWRAP_MODE, keys.getPrivate());
      assertThat(cipher.unwrap(wrapped, "AES", Cipher.SECRET_KEY)).isEqualTo(CONTENT_KEY);
    }
  }

  @ParameterizedTest
  @FieldSource(ONE_OF_EACH)
  void theCipherRefusesWhatItCannotDoWithACheckedError(String set) throws Exception {
    String algorithm = Program.algorithmOf(set);
    KeyPair keys = Program.run(Side.OURS, set, Program::generate);
    Cipher cipher = Cipher.getInstance(algorithm, OURS);
    assertThatThrownBy(() -> cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic()))
        .isInstanceOf(InvalidKeyException.class);
    assertThatThrownBy(() -> cipher.init(Cipher.WRAP_MODE, keys.getPrivate()))
        .isInstanceOf(InvalidKeyException.class);
    KTSParameterSpec unknown = new KTSParameterSpec.Builder("Enigma", 128).build();
    assertThatThrownBy(() -> cipher.init(Cipher.WRAP_MODE, keys.getPublic(), unknown))
        .isInstanceOf(InvalidAlgorithmParameterException.class);

    for (KTSParameterSpec spec :
        List.of(
            new KTSParameterSpec.Builder("AES", 128).build(),
            new KTSParameterSpec.Builder("AES-KWP", 128).build())) {
      cipher.init(Cipher.WRAP_MODE, keys.getPublic(), spec);
      byte[] wrapped = cipher.wrap(CONTENT_KEY);
      cipher.init(Cipher.UNWRAP_MODE, keys.getPrivate(), spec);
      for (int cut = 1; cut < 40; cut++) {
        byte[] shorter = Arrays.copyOf(wrapped, wrapped.length - cut);
        assertThatThrownBy(() -> cipher.unwrap(shorter, "AES", Cipher.SECRET_KEY))
            .isInstanceOf(InvalidKeyException.class);
      }
    }
    cipher.init(
        Cipher.WRAP_MODE, keys.getPublic(), new KTSParameterSpec.Builder("AES", 128).build());
    assertThatThrownBy(() -> cipher.wrap(new SecretKeySpec(new byte[13], "HmacSHA256")))
        .isInstanceOf(IllegalBlockSizeException.class);
  }

  private static Cipher cipher(String algorithm, Provider provider, int mode, Key key)
      throws Exception {
    Cipher cipher = Cipher.getInstance(algorithm, provider);
    cipher.init(mode, key);
    return cipher;
  }

  private static SecretKeyWithEncapsulation secret(
      String algorithm, Provider provider, AlgorithmParameterSpec spec) throws Exception {
    KeyGenerator generator = KeyGenerator.getInstance(algorithm, provider);
    generator.init(spec);
    return (SecretKeyWithEncapsulation) generator.generateKey();
  }

  private static void assertEqualBothWays(Key one, Key other) {
    assertThat(one).isEqualTo(other).hasSameHashCodeAs(other);
    assertThat(other).isEqualTo(one);
  }

  /** Under the manual's filter. */
  private static Key serialisedAndRead(Key key) throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(key);
    }
    ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()));
    in.setObjectInputFilter(ObjectInputFilter.Config.createFilter("org.ntrujca.jca.*;!*"));
    return (Key) in.readObject();
  }
}
