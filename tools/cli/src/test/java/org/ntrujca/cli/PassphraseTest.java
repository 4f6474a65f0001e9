package org.ntrujca.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_aes128_CBC;
import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_aes192_CBC;
import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_aes256_CBC;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.des_EDE3_CBC;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.pbeWithSHAAnd3_KeyTripleDES_CBC;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.pbeWithSHAAnd40BitRC2_CBC;
import static org.ntrujca.cli.Samples.KEYS;
import static org.ntrujca.cli.Samples.PRIVATE;
import static org.ntrujca.cli.Samples.PUBLIC;

import java.security.KeyPair;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.EncryptedPrivateKeyInfo;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.crypto.util.PBKDF2Config;
import org.bouncycastle.crypto.util.ScryptConfig;
import org.bouncycastle.pkcs.PKCS8EncryptedPrivateKeyInfo;
import org.bouncycastle.pkcs.jcajce.JcePKCSPBEInputDecryptorProviderBuilder;
import org.bouncycastle.pkcs.jcajce.JcePKCSPBEOutputEncryptorBuilder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PassphraseTest extends InFolder {
  private static final String SECRET = " Sesam, öffne dich ";

  @BeforeEach
  void lockTheKey() throws Exception {
    cli.write("locked.pem", locked(KEYS, id_aes256_CBC));
    cli.environment.put("SECRET", SECRET);
  }

  @Test
  void aNewKeyIsProtectedAsTheManualSays() {
    cli.run("keygen --passphrase-env SECRET -o @new.pem").bytes();

    assertThat(cli.run("inspect @new.pem").text())
        .contains("encrypted private key", "HmacSHA256 with 600000 iterations, AES-256-CBC");
  }

  @Test
  void convertKeepsAPassphraseUnlessToldToDropIt() {
    String convert = "convert -i @locked.pem --passphrase-env SECRET";

    assertThat(cli.run(convert).text()).startsWith("-----BEGIN ENCRYPTED PRIVATE KEY");
    assertThat(cli.run(convert + " --no-passphrase").text()).isEqualTo(PRIVATE);
    assertThat(cli.run(convert + " --to raw -o @raw").usageError()).contains("--no-passphrase");
    assertThat(cli.path("raw")).doesNotExist();
    assertThat(cli.run(convert + " --to raw --no-passphrase").bytes())
        .isEqualTo(cli.run("convert -i @key.pem --to raw").bytes());
  }

  @Test
  void aChangedPassphraseOpensTheKeyInBouncyCastle() throws Exception {
    cli.typed.addAll(List.of(SECRET, "größer", "größer"));

    byte[] der = cli.run("convert -i @locked.pem --ask-passphrase --to der").bytes();

    JcePKCSPBEInputDecryptorProviderBuilder opener =
        new JcePKCSPBEInputDecryptorProviderBuilder().setProvider(Samples.BOUNCY_CASTLE);
    assertThat(
            new PKCS8EncryptedPrivateKeyInfo(der)
                .decryptPrivateKeyInfo(opener.build("größer".toCharArray()))
                .getEncoded())
        .isEqualTo(KEYS.getPrivate().getEncoded());
  }

  static List<JcePKCSPBEOutputEncryptorBuilder> schemes() {
    return List.of(
        new JcePKCSPBEOutputEncryptorBuilder(id_aes128_CBC),
        new JcePKCSPBEOutputEncryptorBuilder(id_aes192_CBC).setPRF(PBKDF2Config.PRF_SHA512),
        new JcePKCSPBEOutputEncryptorBuilder(des_EDE3_CBC).setPRF(PBKDF2Config.PRF_SHA256),
        new JcePKCSPBEOutputEncryptorBuilder(pbeWithSHAAnd3_KeyTripleDES_CBC),
        new JcePKCSPBEOutputEncryptorBuilder(
            new ScryptConfig.Builder(1024, 8, 1).build(), id_aes256_CBC));
  }

  @ParameterizedTest
  @MethodSource("schemes")
  void theUsualSchemesOfOtherToolsAreRead(JcePKCSPBEOutputEncryptorBuilder scheme)
      throws Exception {
    cli.typed.add("ascii");

    assertThat(cli.run("pubkey", Samples.encrypted(KEYS, scheme, "ascii").getEncoded()).text())
        .isEqualTo(PUBLIC);
  }

  @Test
  void aFileGivesItsFirstLineWhicheverEditorSavedIt() throws Exception {
    for (byte[] file :
        List.of(
            SECRET.getBytes(UTF_8),
            (SECRET + "\nmore\n").getBytes(UTF_8),
            ("\uFEFF" + SECRET + "\r\n").getBytes(UTF_8),
            ("\uFEFF" + SECRET + "\r\n").getBytes(UTF_16LE))) {
      cli.write("secret", file);
      assertThat(cli.run("pubkey -k @locked.pem --passphrase-file @secret").text())
          .isEqualTo(PUBLIC);
    }
  }

  @Test
  void decryptionAsksOnTheTerminal() {
    byte[] stream = cli.run("encrypt -k @pub.pem", new byte[] {42}).bytes();

    assertThat(cli.run("decrypt -k @locked.pem", stream).error()).contains("no terminal");
    cli.typed.addAll(List.of("a guess", SECRET));
    assertThat(cli.run("decrypt -k @locked.pem", stream).error()).contains("passphrase is wrong");
    assertThat(cli.run("decrypt -k @locked.pem", stream).bytes()).containsExactly(42);
  }

  @Test
  void aDoubtfulNewPassphraseMakesNoKey() throws Exception {
    cli.write("empty", "\n");
    cli.write("latin", SECRET.getBytes(ISO_8859_1));
    cli.typed.addAll(List.of("one", "two"));

    assertThat(cli.run("keygen -o @new -p").error()).contains("differ");
    assertThat(cli.run("keygen -o @new --passphrase-file @empty").error()).contains("is empty");
    assertThat(cli.run("keygen -o @new --passphrase-file @latin").error()).contains("encoding");
    assertThat(cli.run("keygen -o @new --passphrase-env UNSET").error()).contains("is not set");
    assertThat(cli.path("new")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--passphrase hunter2",
        "--password=hunter2",
        "-p hunter2",
        "--ask-passphrase=hunter2"
      })
  void anArgumentIsRefusedAndNotRepeated(String words) {
    assertThat(cli.run("keygen " + words).usageError())
        .contains("never an argument")
        .doesNotContain("unter2");
  }

  @Test
  void aPublicKeyBesideALockedOneIsUsedOnlyIfItIsTheSame() throws Exception {
    cli.write("same", locked(KEYS, id_aes128_CBC) + PUBLIC);
    cli.write("mixed", locked(KEYS, id_aes128_CBC) + Samples.OTHER_PUBLIC);

    assertThat(cli.run("pubkey -k @mixed").error()).contains("--passphrase-file");
    assertThat(cli.run("pubkey -k @mixed --passphrase-env SECRET").error()).contains("different");
    assertThat(cli.run("pubkey -k @same --passphrase-env SECRET").text()).isEqualTo(PUBLIC);
  }

  @ParameterizedTest
  @MethodSource("schemes")
  void anAccentOpensAKeyWhetherItIsOneCharacterOrTwo(JcePKCSPBEOutputEncryptorBuilder scheme)
      throws Exception {
    List<String> spellings = List.of("caf\u00e9", "cafe\u0301");
    for (String saved : spellings) {
      byte[] key = Samples.encrypted(KEYS, scheme, saved).getEncoded();
      for (String typed : spellings) {
        cli.typed.add(typed);
        assertThat(cli.run("pubkey", key).text()).isEqualTo(PUBLIC);
      }
    }
  }

  @Test
  void aSpaceThatEchoLeftAtTheEndDoesNoHarm() throws Exception {
    JcePKCSPBEOutputEncryptorBuilder aes = new JcePKCSPBEOutputEncryptorBuilder(id_aes256_CBC);
    cli.write("key", Samples.encrypted(KEYS, aes, "open sesame").getEncoded());
    cli.write("secret", "open sesame \r\n");

    assertThat(cli.run("pubkey -k @key --passphrase-file @secret").text()).isEqualTo(PUBLIC);
  }

  @Test
  void aKeyThatVersion1LockedStillOpens() {
    cli.typed.add("größer 鍵 \uD83D\uDD11");

    assertThat(cli.run("pubkey", getClass().getResourceAsStream("locked-by-1.0.0.pem")).text())
        .startsWith("-----BEGIN PUBLIC KEY");
  }

  @Test
  void anEmptyPassphraseIsNamedAsTheCause() throws Exception {
    for (String contents : List.of("", "\n" + SECRET)) {
      cli.write("empty", contents);

      assertThat(cli.run("pubkey -k @locked.pem --passphrase-file @empty").error())
          .endsWith("the passphrase is empty: there is nothing in the first line of empty");
    }
  }

  /** Bouncy Castle encodes it as no bytes, and the JDK as two zeros. */
  @Test
  void aKeyUnderAnEmptyPassphraseOpensWhoeverLockedIt() throws Exception {
    String name = "PBEWithSHA1AndDESede";
    Cipher jdk = Cipher.getInstance(name);
    jdk.init(
        Cipher.ENCRYPT_MODE,
        SecretKeyFactory.getInstance(name).generateSecret(new PBEKeySpec(new char[0])));
    byte[] encrypted = jdk.doFinal(KEYS.getPrivate().getEncoded());
    JcePKCSPBEOutputEncryptorBuilder bouncyCastle =
        new JcePKCSPBEOutputEncryptorBuilder(pbeWithSHAAnd3_KeyTripleDES_CBC);

    for (byte[] key :
        List.of(
            new EncryptedPrivateKeyInfo(jdk.getParameters(), encrypted).getEncoded(),
            Samples.encrypted(KEYS, bouncyCastle, "").getEncoded())) {
      cli.typed.add("");
      assertThat(cli.run("pubkey", key).text()).isEqualTo(PUBLIC);
    }
  }

  @Test
  void whatCannotBeOpenedIsRefusedBeforeAnyPrompt() throws Exception {
    cli.write("two", locked(KEYS, id_aes128_CBC) + locked(Samples.OTHER_KEYS, id_aes128_CBC));
    cli.write("weak", locked(KEYS, pbeWithSHAAnd40BitRC2_CBC));

    assertThat(cli.run("pubkey -k @two").error()).contains("different encrypted keys");
    assertThat(cli.run("pubkey -k @weak").error()).contains("not supported");
  }

  private static String locked(KeyPair keys, ASN1ObjectIdentifier cipher) throws Exception {
    JcePKCSPBEOutputEncryptorBuilder scheme = new JcePKCSPBEOutputEncryptorBuilder(cipher);
    return Samples.pem(
        "ENCRYPTED PRIVATE KEY", Samples.encrypted(keys, scheme, SECRET).getEncoded());
  }
}
