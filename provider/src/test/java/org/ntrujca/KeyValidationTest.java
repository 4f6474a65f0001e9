package org.ntrujca;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ntrujca.Fixture.KEYS;
import static org.ntrujca.Fixture.factory;
import static org.ntrujca.spec.NtruParameterSpec.EES1087EP1;
import static org.ntrujca.spec.NtruParameterSpec.EES1087EP2;
import static org.ntrujca.spec.NtruParameterSpec.EES743EP1;

import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.DERSet;
import org.bouncycastle.asn1.pkcs.Attribute;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.spec.NtruPublicKeySpec;

/** What {@code KeyFactory} refuses, and the cause that it names. */
class KeyValidationTest {
  private static void assertRefused(KeySpec spec, String cause) {
    boolean isPublic = spec instanceof X509EncodedKeySpec || spec instanceof NtruPublicKeySpec;
    assertThatThrownBy(
            () -> {
              if (isPublic) {
                factory().generatePublic(spec);
              } else {
                factory().generatePrivate(spec);
              }
            })
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining(cause);
  }

  private static byte[] rawPublic(KeyPair keys) throws Exception {
    return factory().getKeySpec(keys.getPublic(), NtruPublicKeySpec.class).getEncoded();
  }

  private static byte[] rawPrivate(KeyPair keys) throws Exception {
    return factory().getKeySpec(keys.getPrivate(), NtruPrivateKeySpec.class).getEncoded();
  }

  @Test
  void aPublicKeyOfZero() throws Exception {
    byte[] raw = rawPublic(KEYS);
    Arrays.fill(raw, 5, raw.length, (byte) 0);
    assertRefused(new NtruPublicKeySpec(EES743EP1, raw), "would expose messages");
  }

  /** It is h = 3g, as f = 1 would make: e modulo 3 is then the masked message. */
  @Test
  void aPublicKeyThatIsSmall() throws Exception {
    byte[] raw = rawPublic(KEYS);
    Arrays.fill(raw, 5, raw.length, (byte) 0);
    for (int bit = 0; bit < 495 * 11; bit++) {
      int h = bit / 11 < 248 ? 3 : -3;
      raw[5 + bit / 8] |= (byte) (((h >> (10 - bit % 11)) & 1) << (7 - bit % 8));
    }
    byte[] der = KEYS.getPublic().getEncoded();
    System.arraycopy(raw, 5, der, der.length - (raw.length - 5), raw.length - 5);

    assertRefused(new NtruPublicKeySpec(EES743EP1, raw), "would expose messages");
    assertRefused(new X509EncodedKeySpec(der), "would expose messages");
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, -----BEGIN KEY-----",
    "UTF-8, ''",
    "UTF-8, \ufeff-----BEGIN KEY-----",
    "UTF-16, -----BEGIN KEY-----",
    "UTF-16LE, \ufeffSubject: my key"
  })
  void textIsCalledPem(String charset, String firstLine) throws Exception {
    String base64 = Base64.getMimeEncoder().encodeToString(KEYS.getPublic().getEncoded());
    byte[] text = (firstLine + "\n" + base64).getBytes(charset);

    assertRefused(new X509EncodedKeySpec(text), "PEM");
    assertRefused(new PKCS8EncodedKeySpec(text), "PEM");
    assertRefused(new NtruPublicKeySpec(EES743EP1, text), "PEM");
    assertRefused(new NtruPrivateKeySpec(EES743EP1, text), "PEM");
  }

  @Test
  void anUnsupportedRelativeIsNamed() throws Exception {
    String oid = "1.3.6.1.4.1.8432.1.1.2";
    AlgorithmIdentifier algorithm = new AlgorithmIdentifier(new ASN1ObjectIdentifier(oid));
    byte[] key = new SubjectPublicKeyInfo(algorithm, new byte[100]).getEncoded();

    assertRefused(
        new X509EncodedKeySpec(key),
        "NTRUEncrypt key in the form of certificates from 2011 to 2013");
  }

  @ParameterizedTest
  @CsvSource({
    "sf-EES1087EP2, 04 3f 08 00, 04 3f 08 00 01",
    "libntru-ees443ep1, 01 bb 08 00, 01 bb 08 00 07",
    "ees443ep1, 01 03 00 03 11, 02 03 00 03 11"
  })
  void aMissingHeaderIsSpeltOut(String name, String ofPublic, String ofPrivate) throws Exception {
    NtruParameterSpec set = NtruParameterSpec.forName(name);
    KeyPair keys = Ntru.generateKeyPair(set);

    assertRefused(new NtruPublicKeySpec(set, without(ofPublic, rawPublic(keys))), ofPublic);
    assertRefused(new NtruPrivateKeySpec(set, without(ofPrivate, rawPrivate(keys))), ofPrivate);
  }

  private static byte[] without(String header, byte[] key) {
    return Arrays.copyOfRange(key, header.split(" ").length, key.length);
  }

  @Test
  void spareBitsInAPublicKey() throws Exception {
    byte[] raw = rawPublic(KEYS);
    raw[raw.length - 1] |= 1;
    assertRefused(new NtruPublicKeySpec(EES743EP1, raw), "spare bits");
  }

  @Test
  void halvesOfDifferentKeys() throws Exception {
    byte[] stranger = rawPublic(Ntru.generateKeyPair(EES743EP1));
    byte[] raw = rawPrivate(KEYS);
    assertRefused(new NtruPrivateKeySpec(EES743EP1, raw, stranger), "not the private key's own");
    System.arraycopy(stranger, 1, raw, 1, stranger.length - 1);
    assertRefused(new NtruPrivateKeySpec(EES743EP1, raw), "do not match");
  }

  /** One set of each form of F: indices in product form, flat indices, and trits. */
  @ParameterizedTest
  @ValueSource(strings = {"ees443ep1", "ees659ep1", "ees401ep1"})
  void everyChangedBitOfTheSecret(String name) throws Exception {
    NtruParameterSpec set = NtruParameterSpec.forName(name);
    KeyPair keys = Ntru.generateKeyPair(set);
    byte[] raw = rawPrivate(keys);
    for (int bit = 8 * rawPublic(keys).length; bit < 8 * raw.length; bit++) {
      byte[] changed = raw.clone();
      changed[bit / 8] ^= (byte) (1 << (bit % 8));
      assertRefused(new NtruPrivateKeySpec(set, changed), "private key");
    }
  }

  @Test
  void aKeyUnderAnotherSetsNameIsToldWhichItFits() throws Exception {
    KeyPair keys = Ntru.generateKeyPair(EES1087EP1);
    assertRefused(new NtruPublicKeySpec(EES1087EP2, rawPublic(keys)), "does fit ees1087ep1");
    assertRefused(new NtruPrivateKeySpec(EES743EP1, rawPrivate(keys)), "does fit ees1087ep1");
    assertRefused(
        new NtruPublicKeySpec(new NamedParameterSpec("ees1"), rawPublic(keys)), "Unknown NTRU");
  }

  @Test
  void everyTruncationAndAnExtensionOfDer() {
    byte[] spki = KEYS.getPublic().getEncoded();
    byte[] pkcs8 = KEYS.getPrivate().getEncoded();
    for (int cut = 1; cut <= spki.length; cut++) {
      assertRefused(new X509EncodedKeySpec(Arrays.copyOf(spki, spki.length - cut)), "key is");
      assertRefused(new PKCS8EncodedKeySpec(Arrays.copyOf(pkcs8, pkcs8.length - cut)), "key is");
    }
    assertRefused(new X509EncodedKeySpec(Arrays.copyOf(spki, spki.length + 1)), "well-formed");
    assertRefused(new X509EncodedKeySpec(pkcs8), "SubjectPublicKeyInfo");
    assertRefused(new PKCS8EncodedKeySpec(spki), "PKCS #8");
  }

  @Test
  void anOversizedOrDeeplyNestedKey() {
    assertRefused(new X509EncodedKeySpec(new byte[65537]), "limit is 65536");
    assertRefused(new PKCS8EncodedKeySpec(new byte[65537]), "limit is 65536");
    assertRefused(new NtruPrivateKeySpec(EES743EP1, new byte[65537]), "limit is 65536");
    byte[] nested = new byte[65536];
    for (int i = 0; i < nested.length / 2; i += 2) {
      nested[i] = 0x30;
      nested[i + 1] = (byte) 0x80;
    }
    assertRefused(new X509EncodedKeySpec(nested), "indefinite");
    assertRefused(new PKCS8EncodedKeySpec(nested), "indefinite");
  }

  @ParameterizedTest
  @CsvSource({
    "308102 0500, not minimal",
    "30820002 0500, not minimal",
    "3003 058100, not minimal",
    "3007 2405 0403010203, in pieces",
    "3006 2304 03020001, in pieces"
  })
  void berThatIsNotDer(String hex, String cause) {
    byte[] ber = HexFormat.of().parseHex(hex.replace(" ", ""));
    assertRefused(new X509EncodedKeySpec(ber), cause);
    assertRefused(new PKCS8EncodedKeySpec(ber), cause);
  }

  @Test
  void attributesMayNestButNotDeeply() throws Exception {
    assertThat(factory().generatePrivate(withAttribute(12))).isEqualTo(KEYS.getPrivate());
    assertRefused(withAttribute(13), "nested more than 16 deep");
  }

  /** The attribute's value begins four levels down. */
  private static PKCS8EncodedKeySpec withAttribute(int depth) throws Exception {
    ASN1Encodable value = DERNull.INSTANCE;
    for (int i = 0; i < depth; i++) {
      value = new DERSequence(value);
    }
    var attribute = new Attribute(new ASN1ObjectIdentifier("1.2.3"), new DERSet(value));
    PrivateKeyInfo info = PrivateKeyInfo.getInstance(KEYS.getPrivate().getEncoded());
    return new PKCS8EncodedKeySpec(
        new PrivateKeyInfo(
                info.getPrivateKeyAlgorithm(), info.parsePrivateKey(), new DERSet(attribute))
            .getEncoded());
  }

  /** JDK 17 inserts NULL where an identifier has no parameters. */
  @ParameterizedTest
  @CsvSource({
    "ntru743-flat, NTRUSVES",
    "ees347ep2, NTRUSVES",
    "sntrup653, SNTRUP",
    "ntruhps2048509, NTRUKEM"
  })
  void anyParametersButNullWhereThereShouldBeNone(String set, String algorithm) throws Exception {
    KeyPair keys = Ntru.generateKeyPair(NtruParameterSpec.forName(set));
    KeyFactory factory = KeyFactory.getInstance(algorithm, Fixture.PROVIDER);
    ASN1Integer one = new ASN1Integer(1);

    assertThat(factory.generatePublic(publicWith(DERNull.INSTANCE, keys)))
        .isEqualTo(keys.getPublic());
    assertThat(factory.generatePrivate(privateWith(DERNull.INSTANCE, keys)))
        .isEqualTo(keys.getPrivate());
    assertThatThrownBy(() -> factory.generatePublic(publicWith(one, keys)))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining("no parameters");
    assertThatThrownBy(() -> factory.generatePrivate(privateWith(one, keys)))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining("no parameters");
  }

  private static KeySpec publicWith(ASN1Encodable parameters, KeyPair keys) throws Exception {
    var info = SubjectPublicKeyInfo.getInstance(keys.getPublic().getEncoded());
    assertThat(info.getAlgorithm().getParameters()).isNull();
    var algorithm = new AlgorithmIdentifier(info.getAlgorithm().getAlgorithm(), parameters);
    return new X509EncodedKeySpec(
        new SubjectPublicKeyInfo(algorithm, info.getPublicKeyData()).getEncoded());
  }

  private static KeySpec privateWith(ASN1Encodable parameters, KeyPair keys) throws Exception {
    var info = PrivateKeyInfo.getInstance(keys.getPrivate().getEncoded());
    assertThat(info.getPrivateKeyAlgorithm().getParameters()).isNull();
    var algorithm =
        new AlgorithmIdentifier(info.getPrivateKeyAlgorithm().getAlgorithm(), parameters);
    return new PKCS8EncodedKeySpec(
        new PrivateKeyInfo(algorithm, info.parsePrivateKey()).getEncoded());
  }
}
