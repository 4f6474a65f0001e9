package org.ntrujca.cli;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.bouncycastle.util.Arrays.concatenate;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Named.named;
import static org.ntrujca.cli.Samples.ISSUER;
import static org.ntrujca.cli.Samples.KEYS;
import static org.ntrujca.cli.Samples.OTHER_PRIVATE;
import static org.ntrujca.cli.Samples.OTHER_PUBLIC;
import static org.ntrujca.cli.Samples.PRIVATE;
import static org.ntrujca.cli.Samples.PUBLIC;
import static org.ntrujca.cli.Samples.pem;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.security.Key;
import java.security.KeyStore;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.Ntru;
import org.ntrujca.support.Project;
import org.ntrujca.support.Seeded;

/** Key files as people save and paste them. The library must read each as the command does. */
class KeyFilesTest extends InFolder {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  static List<Named<UnaryOperator<String>>> habits() {
    return List.of(
        named("clean", pem -> pem),
        named("CRLF", pem -> pem.replace("\n", "\r\n")),
        named("CR", pem -> pem.replace('\n', '\r')),
        named("no last line break", String::strip),
        named("byte-order mark", pem -> BYTE_ORDER_MARK + pem),
        named("indented", pem -> pem.indent(4)),
        named("indented by tabs", pem -> pem.replaceAll("(?m)^", "\t")),
        named("indented by a web page", pem -> pem.replaceAll("(?m)^", "\u00a0\u00a0")),
        named("trailing spaces", pem -> pem.replace("\n", " \t \n")),
        named("double spacing", pem -> pem.replace("\n", "\n\n")),
        named("on one line", pem -> pem.replace('\n', ' ')),
        named("without line breaks", pem -> pem.replace("\n", "")),
        named("in a letter", pem -> "Grüße, 你好! My key:\n\n" + pem + "\n-- \nA signature\n"),
        named("after a zero", pem -> "0 keys were harmed\n" + pem),
        named("after a mention", pem -> "It starts with -----BEGIN PUBLIC KEY-----.\n" + pem),
        named("quoted in a reply", pem -> pem.replaceAll("(?m)^", "> ")),
        named("in Markdown", pem -> "```\n" + pem + "```\n"),
        named("in JSON", pem -> "{\"key\": \"" + pem.replace("\n", "\\n") + "\"}"),
        named("with typographic dashes", pem -> pem.replace("-----", "\u2014\u2013")),
        named("without markers", pem -> pem.replaceAll("-----.*\n", "")),
        named("twice", pem -> pem + pem));
  }

  @ParameterizedTest
  @MethodSource("habits")
  void aPastedKeyGivesTheCleanFilesResultInEveryEncoding(UnaryOperator<String> habit) {
    for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
      assertThat(publicKeyOf(habit.apply(PUBLIC).getBytes(charset))).isEqualTo(PUBLIC);
      assertThat(convert(habit.apply(PRIVATE).getBytes(charset)).text()).isEqualTo(PRIVATE);
    }
  }

  @Test
  void powerShellsRedirectionsAreRead() {
    byte[] saved = (BYTE_ORDER_MARK + PUBLIC.replace("\n", "\r\n")).getBytes(UTF_16LE);

    assertThat(publicKeyOf(saved)).isEqualTo(PUBLIC);
    assertThat(publicKeyOf(concatenate("My keys\r\n".getBytes(UTF_8), saved))).isEqualTo(PUBLIC);
  }

  @Test
  void aCertificateOrAPrivateKeyServesAsAPublicKey() throws Exception {
    byte[] certificate = Samples.certificate("CN=Holder", KEYS.getPublic());

    for (byte[] der :
        List.of(certificate, KEYS.getPrivate().getEncoded(), KEYS.getPublic().getEncoded())) {
      assertThat(publicKeyOf(der)).isEqualTo(PUBLIC);
      assertThat(publicKeyOf(concatenate(der, new byte[] {'\r', '\n'}))).isEqualTo(PUBLIC);
      assertThat(publicKeyOf(pem("CERTIFICATE", der).getBytes(UTF_8))).isEqualTo(PUBLIC);
    }
  }

  @Test
  void severalBlocksAreFineWhileTheyLeaveOneChoice() throws Exception {
    String holder = pem("CERTIFICATE", Samples.certificate("CN=Holder", KEYS.getPublic()));
    String issuer = pem("CERTIFICATE", Samples.certificate("CN=Issuer", ISSUER.getPublic()));
    String foreign = pem("EC PARAMETERS", Seeded.bytes(48));

    assertThat(publicKeyOf((issuer + foreign + holder + PRIVATE + PUBLIC).getBytes(UTF_8)))
        .isEqualTo(PUBLIC);
    assertThat(convert((OTHER_PUBLIC + PRIVATE + issuer).getBytes(UTF_8)).text())
        .isEqualTo(PRIVATE);
  }

  @Test
  void differentKeysAreNeverChosenBetween() {
    long secondLine = PUBLIC.lines().count() + 1;

    assertThat(refusal(PUBLIC + OTHER_PUBLIC))
        .endsWith("holds different NTRU keys, at line 1 and line " + secondLine + "; keep one");
    assertThat(refusal(PUBLIC + OTHER_PRIVATE)).contains("different NTRU keys");
    assertThat(convert((PRIVATE + OTHER_PRIVATE).getBytes(UTF_8)).error())
        .contains("different private keys");
  }

  @Test
  void damagedTextIsNamedWithItsLine() {
    String secondLine = PUBLIC.lines().toList().get(1);

    assertThat(refusal("")).endsWith("is empty");
    assertThat(refusal("hello")).contains("neither PEM nor DER");
    assertThat(refusal(PUBLIC.substring(0, 700))).contains("line 1", "no END line");
    assertThat(refusal(PUBLIC.substring(700))).contains("END line without its BEGIN line");
    assertThat(refusal(OTHER_PUBLIC.substring(0, 700) + "\n" + PUBLIC)).contains("no END line");
    assertThat(refusal(PUBLIC.replace(secondLine, secondLine + "!"))).contains("line 2: '!'");
    assertThat(refusal(PUBLIC.replace(secondLine, ""))).contains("line 1", "damaged");
  }

  @Test
  void otherKindsOfFileAreNamed() throws Exception {
    assertThat(refusal(ISSUER.getPublic().getEncoded())).endsWith("only a public key for EC");
    assertThat(refusal(ISSUER.getPrivate().getEncoded())).endsWith("only a private key for EC");
    assertThat(refusal(pem("RSA PRIVATE KEY", Seeded.bytes(99)))).contains("RSA PRIVATE KEY");
    assertThat(refusal("ssh-ed25519 AAAA")).contains("an SSH key");
    assertThat(refusal(cli.run("encrypt -k @pub.pem").bytes())).contains("an encrypted message");
    assertThat(refusal(cli.run("pubkey -k @pub.pem --to raw").bytes())).contains("ntru convert");
    cli.typed.add("changeit");
    assertThat(cli.run("pubkey", emptyStore("PKCS12")).error()).endsWith("only an empty keystore");
    assertThat(refusal(emptyStore("JKS"))).contains("a JKS keystore");
  }

  @Test
  void theLibrarySendsALockedKeyToARecipeThatExists() throws Exception {
    cli.environment.put("P", "open");
    String locked = cli.run("convert -i @key.pem --new-passphrase-env P").text();
    String manual = Files.readString(Project.path("docs/keys.md"));

    for (byte[] file :
        List.of(locked.getBytes(UTF_8), (PUBLIC + locked).getBytes(UTF_8), emptyStore("PKCS12"))) {
      String error =
          assertThrows(InvalidKeySpecException.class, () -> Ntru.privateKey(file)).getMessage();
      assertThatThrownBy(() -> Ntru.publicKey(file)).hasMessage(error);
      assertThat(manual).contains(error.replaceFirst(".*\"(.*)\" in docs/keys.md", "## $1\n"));
    }
  }

  @Test
  void anUnsupportedKindOfNtruIsCalledSoByEveryCommand() throws Exception {
    SubjectPublicKeyInfo old =
        new SubjectPublicKeyInfo(
            new AlgorithmIdentifier(new ASN1ObjectIdentifier("1.3.6.1.4.1.8432.1.1.2")),
            Seeded.bytes(600));
    String cause = "an NTRUEncrypt key in the form of certificates from 2011 to 2013";

    for (byte[] file : List.of(old.getEncoded(), Samples.certificate("CN=Old", old))) {
      cli.write("old", file);
      assertThat(cli.run("inspect @old").text()).contains(cause).doesNotContain("not NTRU");
      for (String command : List.of("pubkey", "encrypt", "decrypt", "convert")) {
        assertThat(cli.run(command + " --key @old").error()).contains(cause);
      }
    }
  }

  @Test
  void anInvalidKeyIsRefusedEvenBesideAGoodOne() {
    byte[] zero = KEYS.getPublic().getEncoded();
    Arrays.fill(zero, zero.length - 1022, zero.length, (byte) 0);

    assertThat(refusal(PUBLIC + pem("PUBLIC KEY", zero))).contains("the key is invalid");
  }

  @Test
  void anyDamageToAPrivateKeyGivesOneLineOrTheSameKey() {
    Random random = new Random(1);
    for (int trial = 0; trial < 200; trial++) {
      byte[] der = KEYS.getPrivate().getEncoded();
      der[random.nextInt(trial % 2 == 0 ? 50 : der.length)] ^= (byte) (1 + random.nextInt(255));

      Cli.Result result = inBoth("pubkey", der, () -> Ntru.publicKey(der));

      if (result.status() == 0) {
        assertThat(result.text()).isEqualTo(PUBLIC);
      } else {
        assertThat(result.error()).startsWith("standard input: ");
      }
    }
  }

  private String publicKeyOf(byte[] file) {
    return inBoth("pubkey", file, () -> Ntru.publicKey(file)).text();
  }

  private Cli.Result convert(byte[] file) {
    return inBoth("convert", file, () -> Ntru.privateKey(file));
  }

  private Cli.Result inBoth(String command, byte[] file, Callable<Key> library) {
    Cli.Result result = cli.run(command, file);
    if (result.status() == 0) {
      assertThat(Ntru.pem(assertDoesNotThrow(library::call))).isEqualTo(result.text());
    } else {
      assertThatThrownBy(library::call)
          .isInstanceOf(InvalidKeySpecException.class)
          .hasMessage(result.error().replace("standard input", "Key file"));
    }
    return result;
  }

  private String refusal(String file) {
    return refusal(file.getBytes(UTF_8));
  }

  private String refusal(byte[] file) {
    return inBoth("pubkey", file, () -> Ntru.publicKey(file)).error();
  }

  private static byte[] emptyStore(String type) throws Exception {
    KeyStore store = KeyStore.getInstance(type);
    store.load(null, null);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    store.store(file, "changeit".toCharArray());
    return file.toByteArray();
  }
}
