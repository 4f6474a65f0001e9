package org.ntrujca.kernels.schemes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.security.KeyFactory;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DERIA5String;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.family.sves.draft.DraftSet;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Providers;
import org.ntrujca.support.Vector;

/** The ASN.1 structures of the paper's appendix B, and the sizes of its Table 2. */
class DraftEncodingTest {
  private static final String ARC = "2.25.282299265329613390352305812923096170982";
  private static final AlgorithmIdentifier OURS =
      new AlgorithmIdentifier(new ASN1ObjectIdentifier(ARC + ".1"));

  /** The paper names no identifier, but its sizes imply 18 bytes. This is from the example arc. */
  private static final AlgorithmIdentifier STAND_IN =
      new AlgorithmIdentifier(
          new ASN1ObjectIdentifier("2.999.1.1.1.1.1.1.1.1.1.1"), DERNull.INSTANCE);

  private final Vector vector = Drafts.firstOf("ees347ep3");

  static Stream<Vector> oneOfEachSet() {
    return DraftSet.ALL.stream().map(set -> Drafts.firstOf(set.draftName()));
  }

  @ParameterizedTest
  @CsvSource({
    "ees251ep6, 218, 296",
    "ees347ep2, 529, 740",
    "ees397ep1, 595, 840",
    "ees491ep1, 723, 1028",
    "ees587ep1, 853, 1220",
    "ees787ep1, 1118, 1620",
    "ees251ep7, 194, 548",
    "ees347ep3, 462, 740",
    "ees397ep2, 518, 840",
    "ees491ep2, 630, 1028",
    "ees587ep2, 738, 1220",
    "ees787ep2, 969, 1620"
  })
  void keysHaveTheSizesOfTable2ButForTheIdentifier(String set, int privateSize, int publicSize)
      throws Exception {
    NtruPrivateKey key = Drafts.privateKey(Backend.PATTERN, Drafts.firstOf(set));
    byte[] pkcs8 = key.getEncoded();
    byte[] spki = key.getPublicKey().getEncoded();
    ASN1Encodable privateContent = PrivateKeyInfo.getInstance(pkcs8).parsePrivateKey();
    ASN1Encodable publicContent = SubjectPublicKeyInfo.getInstance(spki).parsePublicKey();
    assertThat(new PrivateKeyInfo(STAND_IN, privateContent).getEncoded()).hasSize(privateSize);
    assertThat(new SubjectPublicKeyInfo(STAND_IN, publicContent).getEncoded()).hasSize(publicSize);

    int longer = OURS.getEncoded().length - STAND_IN.getEncoded().length;
    assertThat(longer).isEqualTo(7);
    assertThat(pkcs8).hasSize(privateSize + longer);
    assertThat(spki).hasSize(publicSize + longer);
  }

  @ParameterizedTest
  @MethodSource("oneOfEachSet")
  void keysAreThePapersStructuresWithItsNames(Vector known) throws Exception {
    PKCS8EncodedKeySpec pkcs8 = pkcs8(OURS, known.set(), known.bytes("F"), known.bytes("g"));
    X509EncodedKeySpec spki = spki(OURS, known.set(), known.bytes("h"));
    NtruPrivateKey key = Drafts.privateKey(Backend.PATTERN, known);
    assertThat(key.getEncoded()).isEqualTo(pkcs8.getEncoded());
    assertThat(key.getPublicKey().getEncoded()).isEqualTo(spki.getEncoded());
    assertThat(factory().generatePrivate(pkcs8)).isEqualTo(key);
    assertThat(factory().generatePublic(spki)).isEqualTo(key.getPublicKey());
  }

  @Test
  void theBoundaryBetweenFAndGCannotMove() throws Exception {
    byte[] raw = Drafts.rawPrivate(vector);
    byte[] shortF = Arrays.copyOf(raw, 64);
    byte[] longG = Arrays.copyOfRange(raw, 64, raw.length);
    assertRefused(
        pkcs8(OURS, vector.set(), shortF, longG),
        "Part 1 of the key has 64 bytes, but its set needs 66");
    assertRefused(pkcs8(OURS, vector.set(), vector.bytes("F"), longG), "Part 2 of the key");
    assertRefused(pkcs8(OURS, vector.set(), raw), "2 fields");
  }

  @Test
  void eachIdentifierTakesOnlyItsOwnSets() throws Exception {
    byte[] f = vector.bytes("F");
    byte[] g = vector.bytes("g");
    assertRefused(pkcs8(OURS, "ees743ep1", f, g), "\"ees743ep1\" in a draft key");
    assertRefused(pkcs8(OURS, "draft-ees347ep3", f, g), "in a draft key");
    AlgorithmIdentifier named = new AlgorithmIdentifier(new ASN1ObjectIdentifier(ARC + ".2"));
    assertRefused(
        pkcs8(named, "draft-ees347ep3", Drafts.rawPrivate(vector)),
        "for a key with this identifier");
  }

  @Test
  void theIdentifiersParametersMayBeNullAndNothingElse() throws Exception {
    AlgorithmIdentifier withNull = new AlgorithmIdentifier(OURS.getAlgorithm(), DERNull.INSTANCE);
    assertThat(factory().generatePublic(spki(withNull, vector.set(), vector.bytes("h"))))
        .isEqualTo(Drafts.privateKey(Backend.PATTERN, vector).getPublicKey());
    AlgorithmIdentifier other = new AlgorithmIdentifier(OURS.getAlgorithm(), OURS);
    assertRefused(
        pkcs8(other, vector.set(), vector.bytes("F"), vector.bytes("g")), "no parameters");
  }

  private static void assertRefused(PKCS8EncodedKeySpec spec, String reason) {
    assertThatThrownBy(() -> factory().generatePrivate(spec))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining(reason);
  }

  private static KeyFactory factory() throws Exception {
    return Providers.factory(Backend.PATTERN);
  }

  private static PKCS8EncodedKeySpec pkcs8(
      AlgorithmIdentifier algorithm, String name, byte[]... fields) throws IOException {
    return new PKCS8EncodedKeySpec(
        new PrivateKeyInfo(algorithm, sequence(name, fields)).getEncoded());
  }

  private static X509EncodedKeySpec spki(AlgorithmIdentifier algorithm, String name, byte[] h)
      throws IOException {
    return new X509EncodedKeySpec(
        new SubjectPublicKeyInfo(algorithm, sequence(name, h)).getEncoded());
  }

  private static DERSequence sequence(String name, byte[]... fields) {
    return new DERSequence(
        Stream.concat(
                Stream.of(new DERIA5String(name)), Arrays.stream(fields).map(DEROctetString::new))
            .toArray(ASN1Encodable[]::new));
  }
}
