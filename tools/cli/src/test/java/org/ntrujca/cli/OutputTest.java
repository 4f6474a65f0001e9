package org.ntrujca.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_aes256_CBC;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import org.bouncycastle.pkcs.jcajce.JcePKCSPBEOutputEncryptorBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.support.Prerequisite;
import org.ntrujca.support.Seeded;
import org.ntrujca.support.Vectors;

/** An output appears whole, with the right mode, and in nothing's place. */
class OutputTest extends InFolder {
  @ParameterizedTest
  @ValueSource(
      strings = {"keygen", "pubkey -k @key.pem", "convert -i @key.pem", "encrypt -k @pub.pem"})
  void onlyForceReplacesAFile(String command) throws IOException {
    cli.write("out", "precious");

    assertThat(cli.run(command + " -o @out").error()).isEqualTo("out exists; --force replaces it");
    assertThat(cli.path("out")).hasContent("precious");

    cli.run(command + " -o @out --force").bytes();
    assertThat(cli.read("out")).hasSizeGreaterThan(1000);
    assertThat(cli.files()).containsExactlyInAnyOrder("key.pem", "pub.pem", "out");
  }

  @Test
  void aFailureUnderForceKeepsTheOldFile() throws IOException {
    cli.write("out", "precious");

    cli.run("decrypt -k @key.pem -o @out --force", Seeded.bytes(2000)).error();

    assertThat(cli.path("out")).hasContent("precious");
  }

  @Test
  void aFileThatAppearsDuringTheWorkIsKept() {
    InputStream racing =
        new ByteArrayInputStream(new byte[0]) {
          @Override
          public synchronized int read(byte[] bytes, int offset, int length) {
            assertThat(cli.path("out")).doesNotExist();
            try {
              cli.write("out", "precious");
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
            return -1;
          }
        };

    assertThat(cli.run("encrypt -k @pub.pem -o @out", racing).error()).contains("out exists");
    assertThat(cli.path("out")).hasContent("precious");
  }

  @Test
  void forceCanReplaceTheInputItself() throws IOException {
    cli.write("file", "in place");

    cli.run("encrypt -k @pub.pem -i @file -o @file -f").bytes();
    assertThat(cli.read("file")).startsWith('N', 'T', 'R', 'S');
    cli.run("decrypt -k @key.pem -i @file -o @file -f").bytes();
    assertThat(cli.path("file")).hasContent("in place");
  }

  @ParameterizedTest
  @ValueSource(strings = {"pubkey", "encrypt", "decrypt", "convert --to raw"})
  void notEvenForceReplacesTheKeyInUse(String command) {
    assertThat(cli.run(command + " --key @key.pem -o @./key.pem -f").error())
        .contains("is the key file");
    assertThat(cli.path("key.pem")).hasContent(Samples.PRIVATE);
  }

  @Test
  void onlyAPrivateKeyReplacesAPrivateKeyInWhateverForm() throws Exception {
    byte[] der = Samples.OTHER_KEYS.getPrivate().getEncoded();
    byte[] raw = cli.run("convert --to raw", der).bytes();
    JcePKCSPBEOutputEncryptorBuilder aes = new JcePKCSPBEOutputEncryptorBuilder(id_aes256_CBC);
    cli.write("stream", cli.run("encrypt -k @pub.pem").bytes());

    for (byte[] secret :
        List.of(
            der,
            raw,
            HexFormat.of().formatHex(raw).getBytes(UTF_8),
            Base64.getEncoder().encode(der),
            Samples.OTHER_PRIVATE.getBytes(UTF_16),
            (Samples.PUBLIC.substring(0, 500) + "\n" + Samples.OTHER_PRIVATE).getBytes(UTF_8),
            Samples.pem("PUBLIC KEY", der).getBytes(UTF_8),
            Samples.pem("OPENSSH PRIVATE KEY", Seeded.bytes(99)).getBytes(UTF_8),
            Samples.encrypted(Samples.KEYS, aes, "open").getEncoded(),
            Samples.ISSUER.getPrivate().getEncoded(),
            Vectors.of("libntru", "ees743ep1").get(0).bytes("sk"))) {
      cli.write("secret", secret);
      for (String command :
          List.of(
              "encrypt -k @pub.pem",
              "encrypt -k @pub.pem -f",
              "encrypt -k @pub.pem -f -i @secret",
              "decrypt -k @key.pem -f -i @stream",
              "pubkey -k @key.pem -f",
              "convert -i @pub.pem -f")) {
        assertThat(cli.run(command + " -o @secret").error())
            .startsWith("secret holds a private key");
      }
      assertThat(cli.read("secret")).isEqualTo(secret);
    }
    cli.run("convert -i @key.pem -o @secret -f").bytes();
    assertThat(cli.path("secret")).hasContent(Samples.PRIVATE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pem", "der", "raw"})
  void forceReplacesAPublicKey(String form) {
    cli.run("pubkey -k @key.pem -o @out --to " + form).bytes();

    cli.run("pubkey -k @key.pem -o @out -f").bytes();

    assertThat(cli.path("out")).hasContent(Samples.PUBLIC);
  }

  @Test
  void aCertificateIsNotReplacedByItsBareKey() throws Exception {
    cli.write("cert", Samples.certificate("CN=Holder", Samples.KEYS.getPublic()));

    assertThat(cli.run("convert -i @cert -o @cert -f").error()).contains("more than this key");
  }

  @Test
  void anEmptyFileIsReplacedByOneThatItsReadersCannotSee() throws IOException {
    cli.write("empty", "");

    try (InputStream onlooker = Files.newInputStream(cli.path("empty"))) {
      cli.run("convert -i @key.pem -o @empty").bytes();
      assertThat(onlooker).isEmpty();
    }
    assertThat(cli.path("empty")).hasContent(Samples.PRIVATE);
    assertThat(cli.mode("empty")).isEqualTo("rw-------");
  }

  @Test
  void aFoldersNameMakesNoFile() {
    assertThat(cli.run("keygen -o " + cli.path("absent") + "/").error()).contains("No such file");
    assertThat(cli.run("keygen -f -o " + cli.path("pub.pem") + "/").error()).contains("cannot");

    assertThat(cli.files()).containsExactlyInAnyOrder("key.pem", "pub.pem");
    assertThat(cli.path("pub.pem")).hasContent(Samples.PUBLIC);
  }

  @Test
  void whatAKilledRunLeftIsRemovedByTheNext() throws IOException {
    cli.write("ntru-0123456789abcdef.part", "plaintext");
    cli.write(".ntru-0123456789abcdef.part", "plaintext");
    cli.write("ntru-notes.part", "precious");

    cli.run("pubkey -k @key.pem -o @out").bytes();

    assertThat(cli.files())
        .containsExactlyInAnyOrder("key.pem", "pub.pem", "out", "ntru-notes.part");
  }

  @Test
  void aFileOfManyMegabytesArrivesInOrder() throws IOException {
    byte[] message = Seeded.bytes(70_000_000);

    cli.run("encrypt -k @pub.pem -o @out", message).bytes();

    assertThat(Arrays.mismatch(cli.run("decrypt -k @key.pem -i @out").bytes(), message))
        .isEqualTo(-1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"keygen", "keygen -f", "convert -i @key.pem --to der -f"})
  void aTerminalIsNeverShownAClearPrivateKey(String command) {
    cli.outputIsTerminal = true;

    Cli.Result result = cli.run(command);

    assertThat(result.usageError()).contains("a terminal", "--out");
    assertThat(result.out()).isEmpty();
  }

  @Test
  void secretsAreForTheirOwnerAlone() throws IOException {
    cli.write("replaced", "readable");
    cli.run("keygen -o @new").bytes();
    cli.run("keygen -o @replaced -f").bytes();
    cli.run("convert -i @key.pem --to raw -o @raw").bytes();
    cli.run("decrypt -k @key.pem -o @plain", cli.run("encrypt -k @pub.pem").bytes()).bytes();
    cli.run("pubkey -k @key.pem -o @public").bytes();

    for (String secret : new String[] {"new", "replaced", "raw", "plain"}) {
      assertThat(cli.mode(secret)).as(secret).isEqualTo("rw-------");
    }
    assertThat(cli.mode("public")).isEqualTo(cli.mode("pub.pem"));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aSymbolicLinkCountsAsAFileAndSurvivesForce() throws IOException {
    Files.createSymbolicLink(cli.path("link"), cli.path("target"));
    assertThat(cli.run("pubkey -k @key.pem -o @link").error()).contains("exists");

    cli.write("target", "old");
    cli.run("pubkey -k @key.pem -o @link -f").bytes();

    assertThat(cli.path("link")).isSymbolicLink();
    assertThat(cli.path("target")).hasContent(Samples.PUBLIC);
  }

  @Test
  void aDeviceIsWrittenToAndItsErrorsAreReported() {
    Prerequisite.machine(Files.exists(Path.of("/dev/full")), "/dev/full");

    assertThat(cli.run("encrypt -k @pub.pem -o /dev/null").bytes()).isEmpty();
    assertThat(cli.run("encrypt -k @pub.pem -o /dev/full").error())
        .startsWith("cannot write /dev/full: ");
  }

  @Test
  void anUnusablePathIsNamed() throws IOException {
    Files.createDirectory(cli.path("folder"));

    assertThat(cli.run("keygen -o @folder -f").error())
        .isEqualTo("cannot write folder: Is a directory");
    assertThat(cli.run("keygen -o @absent/key").error()).endsWith("No such file or directory");
    assertThat(cli.run("encrypt -k @pub.pem -i @folder").error()).startsWith("cannot read folder");
    assertThat(cli.run("pubkey -k @absent").error())
        .isEqualTo("cannot read absent: No such file or directory");
  }

  @Test
  void aTerminalIsSparedBinaryOutput() {
    cli.outputIsTerminal = true;

    assertThat(cli.run("encrypt -k @pub.pem").usageError()).contains("binary");
    assertThat(cli.run("pubkey -k @key.pem --to der").usageError()).contains("binary");
    assertThat(cli.run("pubkey -k @key.pem").text()).isEqualTo(Samples.PUBLIC);
    assertThat(cli.run("encrypt -k @pub.pem --force").bytes()).isNotEmpty();
  }
}
