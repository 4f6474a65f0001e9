package org.ntrujca.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.bouncycastle.asn1.misc.MiscObjectIdentifiers.id_scrypt;
import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_aes256_CBC;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.id_PBES2;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.id_PBKDF2;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.id_PBMAC1;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.id_hmacWithSHA256;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.pbeWithSHAAnd3_KeyTripleDES_CBC;
import static org.bouncycastle.util.Arrays.concatenate;
import static org.junit.jupiter.api.Named.named;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.misc.ScryptParams;
import org.bouncycastle.asn1.pkcs.ContentInfo;
import org.bouncycastle.asn1.pkcs.EncryptedPrivateKeyInfo;
import org.bouncycastle.asn1.pkcs.EncryptionScheme;
import org.bouncycastle.asn1.pkcs.KeyDerivationFunc;
import org.bouncycastle.asn1.pkcs.MacData;
import org.bouncycastle.asn1.pkcs.PBES2Parameters;
import org.bouncycastle.asn1.pkcs.PBKDF2Params;
import org.bouncycastle.asn1.pkcs.PBMAC1Params;
import org.bouncycastle.asn1.pkcs.PKCS12PBEParams;
import org.bouncycastle.asn1.pkcs.Pfx;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.DigestInfo;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Run;

/** Key files that would exhaust the heap, the stack or one's patience if they were believed. */
class AbsurdKeysIT extends InFolder {
  private static final byte[] SALT = new byte[16];

  static List<Arguments> files() throws IOException {
    byte[] key = Samples.KEYS.getPublic().getEncoded();
    return List.of(
        file("100 MB", new byte[100_000_000], "longer than"),
        file("a length of 2 GiB", repeat("30847fffffff", 1), "damaged"),
        file("a key of 900 kB", publicKey(new byte[900_000]), "the key is invalid"),
        file("deep nesting", nested(100_000), "nested too deeply"),
        file("deep nesting without lengths", repeat("3080", 400_000), "nested too deeply"),
        file("deep nesting inside the key", publicKey(nested(10_000)), "the key is invalid"),
        file("a wide sequence", concatenate(repeat("3080", 1), repeat("3000", 500_000)), "damaged"),
        file("many structures", concatenate(key, repeat("3000", 500_000)), "more than 1000"),
        file("many markers", "-BEGIN A-".repeat(100_000).getBytes(US_ASCII), "neither PEM"),
        file("2^31 - 1 iterations", pbkdf2(BigInteger.valueOf(Integer.MAX_VALUE)), "2147483647"),
        file("2^4000000 iterations", pbkdf2(BigInteger.ONE.shiftLeft(4_000_000)), "enormous"),
        file("PKCS #12 iterations", pkcs12(Integer.MAX_VALUE), "iteration count"),
        file("a MAC's key of 2 GiB", pbmac1(1, Integer.MAX_VALUE), "key length"),
        file("a MAC's key that multiplies the iterations", pbmac1(1_000_000, 1000), "key length"),
        file("scrypt in 1 GiB", scrypt(1 << 20, 8, 1), "scrypt cost"),
        file("scrypt a million times", scrypt(1 << 14, 8, 1 << 20), "scrypt factor"));
  }

  @ParameterizedTest
  @MethodSource("files")
  void isRefusedInOneLineOnASmallHeap(byte[] file, String cause) throws IOException {
    cli.write("absurd", file);
    cli.write("secret", "a passphrase");

    Run run =
        Run.of(
            List.of(Jdk.currentJava(), "-Xmx64m", Jdk.SHORT_RUN, "-jar", Shell.JAR),
            List.of("pubkey", "-k", cli.path("absurd"), "--passphrase-file", cli.path("secret")));

    assertThat(run.err()).hasLineCount(1).startsWith("ntru: ").contains(cause);
    assertThat(run.status()).isEqualTo(1);
  }

  private static Arguments file(String name, byte[] contents, String cause) {
    return arguments(named(name, contents), cause);
  }

  private static byte[] repeat(String hex, int count) {
    return HexFormat.of().parseHex(hex.repeat(count));
  }

  /** Sequences within sequences, each with a four-byte length. */
  private static byte[] nested(int depth) {
    ByteBuffer der = ByteBuffer.allocate(6 * depth);
    while (der.hasRemaining()) {
      der.putShort((short) 0x3084).putInt(der.remaining() - Integer.BYTES);
    }
    return der.array();
  }

  private static byte[] publicKey(byte[] contents) throws IOException {
    AlgorithmIdentifier ntru =
        SubjectPublicKeyInfo.getInstance(Samples.KEYS.getPublic().getEncoded()).getAlgorithm();
    return new SubjectPublicKeyInfo(ntru, contents).getEncoded();
  }

  private static byte[] pbkdf2(BigInteger iterations) throws IOException {
    return pbes2(id_PBKDF2, new DERSequence(new DEROctetString(SALT), new ASN1Integer(iterations)));
  }

  private static byte[] pbmac1(int iterations, int keyLength) throws IOException {
    AlgorithmIdentifier hmac = new AlgorithmIdentifier(id_hmacWithSHA256);
    AlgorithmIdentifier pbkdf2 =
        new AlgorithmIdentifier(id_PBKDF2, new PBKDF2Params(SALT, iterations, keyLength, hmac));
    AlgorithmIdentifier mac = new AlgorithmIdentifier(id_PBMAC1, new PBMAC1Params(pbkdf2, hmac));
    ContentInfo empty = new ContentInfo(ContentInfo.data, new DEROctetString(new DERSequence()));
    return new Pfx(empty, new MacData(new DigestInfo(mac, new byte[32]), SALT, 1)).getEncoded();
  }

  private static byte[] scrypt(int n, int r, int p) throws IOException {
    return pbes2(id_scrypt, new ScryptParams(SALT, n, r, p));
  }

  private static byte[] pkcs12(int iterations) throws IOException {
    return encrypted(pbeWithSHAAnd3_KeyTripleDES_CBC, new PKCS12PBEParams(SALT, iterations));
  }

  private static byte[] pbes2(ASN1ObjectIdentifier function, ASN1Encodable cost)
      throws IOException {
    EncryptionScheme aes = new EncryptionScheme(id_aes256_CBC, new DEROctetString(SALT));
    return encrypted(id_PBES2, new PBES2Parameters(new KeyDerivationFunc(function, cost), aes));
  }

  private static byte[] encrypted(ASN1ObjectIdentifier scheme, ASN1Encodable parameters)
      throws IOException {
    return new EncryptedPrivateKeyInfo(new AlgorithmIdentifier(scheme, parameters), new byte[1200])
        .getEncoded();
  }
}
