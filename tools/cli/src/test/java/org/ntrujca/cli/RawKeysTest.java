package org.ntrujca.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.bouncycastle.util.Arrays.concatenate;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.support.Seeded;
import org.ntrujca.support.Vector;
import org.ntrujca.support.Vectors;

/** {@code convert} and {@code --raw}, on every set and on other libraries' own bytes. */
class RawKeysTest extends InFolder {
  /** A known answer, under the name that its set has here. */
  record Sample(String set, Vector vector) {
    byte[] publicKey() {
      return vector.bytes(vector.has("pk") ? "pk" : "h");
    }

    byte[] privateKey() {
      return vector.has("sk")
          ? vector.bytes("sk")
          : concatenate(vector.bytes("F"), vector.bytes("g"));
    }
  }

  static Stream<Sample> samples() {
    return Stream.of(
            samples("eess1", Vector::set),
            samples("sntrup", Vector::set),
            samples("ntrulpr", Vector::set),
            samples("ntru-kem", Vector::set),
            samples("libntru", vector -> "libntru-" + vector.set()),
            samples("bc-legacy", vector -> "bc-" + vector.set()),
            samples("sf-ntru", vector -> "sf-" + vector.set()),
            samples("p1363-draft", vector -> "draft-" + vector.set()),
            samples("ntru-prime-iit", RawKeysTest::iitName))
        .flatMap(family -> family);
  }

  @ParameterizedTest
  @MethodSource("samples")
  void anotherLibrarysKeysAndBlocksAreRead(Sample sample) throws IOException {
    cli.write("pk", sample.publicKey());
    cli.write("sk", sample.privateKey());

    cli.run("convert --set " + sample.set() + " -i @sk --public @pk -o @theirs.pem").bytes();
    byte[] pem = cli.run("convert --set " + sample.set() + " -i @pk").bytes();

    assertThat(cli.run("pubkey -k @theirs.pem").bytes()).isEqualTo(pem);
    assertThat(cli.run("convert --to raw", pem).bytes()).isEqualTo(sample.publicKey());
    assertThat(cli.run("convert --to raw -i @theirs.pem").despiteWarnings())
        .isEqualTo(sample.privateKey());
    if (sample.vector().has("msg")) {
      assertThat(cli.run("decrypt --raw -k @theirs.pem", sample.vector().bytes("ct")).bytes())
          .isEqualTo(sample.vector().bytes("msg"));
    }
  }

  static List<String> sets() {
    return NtruParameterSpec.values().stream().map(NtruParameterSpec::getName).toList();
  }

  @ParameterizedTest
  @MethodSource("sets")
  void aNewKeyOfAnySetSurvivesItsRawFormAndWorks(String name) throws IOException {
    NtruParameterSpec set = NtruParameterSpec.forName(name);
    Cli.Result generated = cli.run("keygen --set " + name);
    byte[] pem = generated.despiteWarnings();
    cli.write("new.pem", pem);
    Cli.Result raw = cli.run("convert --to raw", pem);
    cli.write("pk", cli.run("pubkey --to raw", pem).bytes());
    String publicHalf = raw.err().contains("without its public key") ? " --public @pk" : "";

    assertThat(generated.err().isEmpty())
        .isEqualTo(set.status() == NtruParameterSpec.Status.STANDARD);
    assertThat(cli.run("convert --set " + name + publicHalf, raw.despiteWarnings()).bytes())
        .isEqualTo(pem);
    if (set.maxMessageLength() > 0) {
      byte[] message = Seeded.bytes(8);
      byte[] block = cli.run("encrypt --raw -k @new.pem --set " + name, message).despiteWarnings();
      assertThat(cli.run("decrypt --raw -k @new.pem", block).bytes()).isEqualTo(message);
    }
  }

  @Test
  void aPrivateKeyThatLacksItsPublicHalfAsksForIt() {
    Vector vector = Vectors.of("libntru", "ees743ep1").get(0);

    assertThat(cli.run("convert --set libntru-ees743ep1", vector.bytes("sk")).error())
        .contains("--public");
  }

  @Test
  void aRawPrivateKeyNeverReplacesThePublicHalfThatItNeeds() throws IOException {
    Vector vector = Vectors.of("libntru", "ees743ep1").get(0);
    cli.write("pk", vector.bytes("pk"));
    String command = "convert --set libntru-ees743ep1 --public @pk --to raw -o @pk --force";

    assertThat(cli.run(command, vector.bytes("sk")).error()).contains("choose another output");
    assertThat(cli.read("pk")).isEqualTo(vector.bytes("pk"));
  }

  @Test
  void aKeyPairOfNetSfNtruIsOneFile() {
    Vector vector = Vectors.of("sf-ntru", "APR2011_743_FAST").get(0);
    byte[] pair = concatenate(vector.bytes("pk"), vector.bytes("sk"));

    cli.run("convert --set sf-APR2011_743_FAST -o @pair.pem", pair).bytes();

    assertThat(cli.run("decrypt --raw -k @pair.pem", vector.bytes("ct")).bytes())
        .isEqualTo(vector.bytes("msg"));
  }

  @Test
  void aKeyOfNetSfNtruWithoutItsHeaderIsCalledSo() throws IOException {
    Vector vector = Vectors.of("sf-ntru", "EES1087EP2").get(0);
    byte[] pk = vector.bytes("pk");
    byte[] sk = vector.bytes("sk");
    cli.write("pk", pk);
    cli.write("sk", sk);
    cli.write("bare-pk", Arrays.copyOfRange(pk, 4, pk.length));
    cli.write("bare-sk", Arrays.copyOfRange(sk, 5, sk.length));

    for (String files :
        List.of("@bare-pk", "@bare-sk", "@bare-sk --public @pk", "@sk --public @bare-pk")) {
      assertThat(cli.run("convert --set sf-EES1087EP2 -i " + files).error()).contains("header");
    }
  }

  @Test
  void bothHalvesMayBeHexadecimalText() throws IOException {
    Vector vector = Vectors.of("libntru", "ees743ep1").get(0);
    String convert = "convert --set libntru-ees743ep1 --public @pk";
    cli.write("pk", vector.bytes("pk"));
    String pem = cli.run(convert, vector.bytes("sk")).text();

    for (HexFormat format :
        List.of(
            HexFormat.of(),
            HexFormat.ofDelimiter(" ").withUpperCase(),
            HexFormat.ofDelimiter(":"),
            HexFormat.ofDelimiter(",\r\n  ").withPrefix("0x"))) {
      for (Charset charset : List.of(UTF_8, UTF_16)) {
        cli.write("pk", (format.formatHex(vector.bytes("pk")) + "\n").getBytes(charset));
        byte[] sk = format.formatHex(vector.bytes("sk")).getBytes(charset);
        assertThat(cli.run(convert, sk).text()).isEqualTo(pem);
      }
    }
  }

  @Test
  void damagedHexadecimalIsNamed() {
    String convert = "convert --set ees743ep1";

    assertThat(cli.run(convert, "01ab\n02O3".getBytes(UTF_8)).error()).contains("line 2 has 'O'");
    assertThat(cli.run(convert, "01a".getBytes(UTF_8)).error()).contains("odd number");
  }

  @Test
  void aKeyOfAnotherSetOrFormIsRefused() {
    byte[] raw = cli.run("pubkey -k @pub.pem --to raw").bytes();

    assertThat(cli.run("convert --set ees443ep1", raw).error())
        .contains("not a raw key of ees443ep1");
    assertThat(cli.run("convert --set ees743ep1 -i @key.pem").error()).endsWith("leave out --set");
    assertThat(cli.run("convert --set ees743ep1 -i @key.pem --public @pub.pem").error())
        .endsWith("leave out --set and --public");
    assertThat(cli.run("convert --set ees743ep1 --public @pub.pem", raw).error())
        .startsWith("pub.pem: is PEM; ntru pubkey --to raw");
    assertThat(cli.run("convert --set ees743ep1").error()).endsWith("is empty");
  }

  @Test
  void derIsTheKeysOwnEncoding() {
    assertThat(cli.run("convert -i @key.pem --to der").bytes())
        .isEqualTo(Samples.KEYS.getPrivate().getEncoded());
    assertThat(cli.run("convert -i @pub.pem --to DER").bytes())
        .isEqualTo(Samples.KEYS.getPublic().getEncoded());
  }

  /** The first record of each file. */
  private static Stream<Sample> samples(String folder, Function<Vector, String> name) {
    return Vectors.of(folder).stream()
        .filter(vector -> vector.text("count").equals("0"))
        .map(vector -> new Sample(name.apply(vector), vector));
  }

  private static String iitName(Vector vector) {
    String variant = vector.text("variant");
    return variant.equals("hash") ? vector.set() : vector.set() + "-" + variant;
  }
}
