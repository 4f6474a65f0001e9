package org.ntrujca.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bouncycastle.asn1.nist.NISTObjectIdentifiers;
import org.bouncycastle.crypto.util.ScryptConfig;
import org.bouncycastle.pkcs.jcajce.JcePKCSPBEOutputEncryptorBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.NtruProvider;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Prerequisite;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;
import org.ntrujca.support.Seeded;
import org.ntrujca.support.Slow;
import org.ntrujca.support.Vector;
import org.ntrujca.support.Vectors;

/** The finished jar, in processes of its own. */
class JarIT extends InFolder {
  private static final int MIB = 1 << 20;

  @ParameterizedTest
  @EnumSource
  void theJarIsAllThatIsNeededInAnyFolder(Jdk jdk) throws IOException {
    Path elsewhere = Files.createDirectory(cli.path("a folder"));
    Files.copy(Shell.JAR, elsewhere.resolve("copy.jar"));
    ProcessBuilder info =
        new ProcessBuilder(jdk.tool("java").toString(), "-jar", "copy.jar", "info");

    Run run = Run.of(info.directory(elsewhere.toFile()));

    assertThat(run.output()).contains(new NtruProvider().nativeStatus());
    assertThat(run.err()).isEmpty();
  }

  @Test
  void theJarCarriesTheNoticesOfAllThatItBundles() throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(Shell.JAR);
        Stream<Path> files = Files.walk(jar.getPath("/"))) {
      assertThat(files.map(Path::toString).filter(name -> name.endsWith(".class")))
          .allMatch(
              name ->
                  name.matches(
                      "/(org/(ntrujca|bouncycastle|apache/commons/io|jline)|picocli|me/tongfei)/.*"));
      assertThat(Files.readString(jar.getPath("META-INF/THIRD-PARTY-NOTICES")))
          .contains("The Legion of the Bouncy Castle", "Permission is hereby granted")
          .contains("Apache Commons IO", "Copyright 2017 Remko Popma", "progressbar", "JLine");
      assertThat(Files.readString(jar.getPath("META-INF/LICENSE")))
          .isEqualTo(Files.readString(Project.path("LICENSE")));
    }
  }

  @Test
  void theManualsCommandsRun() throws IOException {
    String page = Files.readString(Project.path("docs/cli.md"));
    String commands =
        Pattern.compile("```sh\\R(ntru .*?)```", Pattern.DOTALL)
            .matcher(page)
            .results()
            .map(block -> block.group(1))
            .collect(Collectors.joining());
    Files.delete(cli.path("key.pem"));
    Files.delete(cli.path("pub.pem"));
    cli.write("report.pdf", Seeded.bytes(100_000));
    cli.write("secret.txt", "correct horse\n");
    Vector libntru = Vectors.of("libntru", "ees743ep1").get(1);
    cli.write("libntru.priv", libntru.bytes("sk"));
    cli.write("libntru.pub", libntru.bytes("pk"));
    cli.write("block.bin", libntru.bytes("ct"));

    assertThat(new Shell(folder).run(commands).output()).contains("fingerprint:");
    assertThat(cli.path("copy.pdf")).hasSameBinaryContentAs(cli.path("report.pdf"));
    assertThat(cli.read("message.bin")).isEqualTo(libntru.bytes("msg"));
  }

  @Test
  void aStreamLargerThanTheHeapRoundTripsThroughPipes() throws IOException {
    assertRoundTripsThroughPipes(160L * MIB);
  }

  @Slow
  @Test
  void aStreamTooLongToCountIn32BitsDoesToo() throws IOException {
    assertRoundTripsThroughPipes(5120L * MIB);
  }

  private void assertRoundTripsThroughPipes(long length) throws IOException {
    // The period is odd, so that neighbouring chunks differ.
    String data = "head -c " + length + " < <(yes " + "0123456789".repeat(100) + ")";
    String script = "%s | ntru encrypt -k pub.pem | ntru decrypt -k key.pem | cmp - <(%s)";

    assertThat(new Shell(folder).run(script.formatted(data, data))).isEqualTo(new Run(0, "", ""));
  }

  /** A limit on the size of files fails a write as a full disk does, and needs no privileges. */
  @Test
  void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
    cli.write("in", new byte[8 * MIB]);
    cli.write("out", "precious");

    Run run = new Shell(folder).run("ulimit -f 4096; ntru encrypt -k pub.pem -i in -o out -f");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).hasLineCount(1).startsWith("ntru: cannot write out: ");
    assertThat(cli.path("out")).hasContent("precious");
    assertThat(cli.files()).containsExactlyInAnyOrder("key.pem", "pub.pem", "in", "out");
  }

  @Test
  void aFailedWriteToStandardOutputIsAnError() throws IOException {
    Prerequisite.machine(Files.exists(Path.of("/dev/full")), "/dev/full");

    Run run = new Shell(folder).run("ntru keygen > /dev/full");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).hasLineCount(1).startsWith("ntru: cannot write standard output: ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cp pub.pem größe; LC_ALL=C ntru pubkey -k größe",
        "mkdir größe; cp pub.pem größe; cd größe; LC_ALL=C ntru pubkey -k pub.pem",
        "LC_ALL=C.UTF-8 ntru pubkey -k pub.pem -o $'gr\\xf6\\xdfe'"
      })
  @EnabledOnOs(OS.LINUX)
  void aNameOutsideTheLocaleIsBlamedOnTheLocale(String script) throws IOException {
    cli.write("script", "trap 'rm -rf \"$OLDPWD\"/gr*' EXIT; cd .; " + script);

    Run run = new Shell(folder).run(". ./script");

    assertThat(run.err()).hasLineCount(1).contains("this locale cannot read", "LC_ALL");
    assertThat(run.status()).isEqualTo(2);
  }

  /** The jar has only those classes of its libraries that it is seen to use. */
  @ParameterizedTest
  @ValueSource(strings = {"", "-legacy", "-keypbe NONE -certpbe NONE"})
  void aKeystoreOfOpenSslIsRead(String options) throws Exception {
    Prerequisite.program("openssl", "openssl");
    cli.write("secret", "pässword\n");
    cli.write("ec.pem", Samples.pem("PRIVATE KEY", Samples.ISSUER.getPrivate().getEncoded()));
    String script =
        """
        openssl req -x509 -key ec.pem -subj /CN=CA -out ca.crt
        openssl pkcs12 -export -inkey ec.pem -in ca.crt -certfile ntru.crt -passout file:secret \\
            -out store %s
        ntru pubkey -k store --passphrase-file secret
        """;
    cli.write(
        "ntru.crt",
        Samples.pem("CERTIFICATE", Samples.certificate("CN=A", Samples.KEYS.getPublic())));

    assertThat(new Shell(folder).run(script.formatted(options)).output()).isEqualTo(Samples.PUBLIC);
  }

  /** 32 MiB is the most that a key file may ask of scrypt. */
  @Test
  void theCostliestScryptFitsTheHeap() throws Exception {
    ScryptConfig scrypt = new ScryptConfig.Builder(1 << 15, 8, 1).build();
    JcePKCSPBEOutputEncryptorBuilder scheme =
        new JcePKCSPBEOutputEncryptorBuilder(scrypt, NISTObjectIdentifiers.id_aes256_CBC);
    cli.write("locked", Samples.encrypted(Samples.KEYS, scheme, "open").getEncoded());

    assertThat(new Shell(folder).run("P=open ntru pubkey -k locked --passphrase-env P").output())
        .isEqualTo(Samples.PUBLIC);
  }
}
