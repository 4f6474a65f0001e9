package org.ntrujca.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.Ntru;
import org.ntrujca.support.Seeded;
import org.ntrujca.support.Vector;
import org.ntrujca.support.Vectors;

/** {@code encrypt} and {@code decrypt}. */
class MessagesTest extends InFolder {
  private static final int CHUNK = 65_536;
  private static final byte[] MESSAGE = Seeded.bytes(2 * CHUNK + 100);

  @ParameterizedTest
  @ValueSource(strings = {"ees743ep1", "ees443ep1", "sntrup761", "ntrulpr761", "ntruhrss701"})
  void aFileRoundTripsUnderANewKey(String set) throws IOException {
    cli.write("file", MESSAGE);

    assertThat(cli.run("keygen --set " + set + " --out @new.pem").bytes()).isEmpty();
    assertThat(cli.run("pubkey --key @new.pem --out @new.pub").bytes()).isEmpty();
    assertThat(cli.run("encrypt --key @new.pub --in @file --out @file.ntru").bytes()).isEmpty();
    assertThat(cli.run("decrypt --key @new.pem --in @file.ntru --out @copy").bytes()).isEmpty();

    assertThat(cli.read("copy")).isEqualTo(MESSAGE);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, CHUNK, CHUNK + 1})
  void theStandardStreamsAreTheDefault(int length) {
    byte[] message = Seeded.bytes(length);
    byte[] stream = cli.run("encrypt -k @pub.pem", message).bytes();

    assertThat(cli.run("decrypt -k @key.pem -i - -o -", stream).bytes()).isEqualTo(message);
  }

  @Test
  void theLibraryReadsWhatTheCommandWrites() throws Exception {
    InputStream stream =
        new ByteArrayInputStream(cli.run("encrypt -k @pub.pem --aad für", MESSAGE).bytes());

    assertThat(Ntru.decrypting(Samples.KEYS.getPrivate(), stream, "für".getBytes(UTF_8)))
        .hasBinaryContent(MESSAGE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "--raw "})
  void ofSeveralKeysTheOneThatFitsDecrypts(String form) throws IOException {
    cli.write("other.pem", Samples.OTHER_PRIVATE);
    for (String set : List.of("sntrup761", "ees443ep1", "ees1499ep1", "ees401ep1")) {
      cli.run("keygen -s " + set + " -o @" + set).despiteWarnings();
    }
    String wrong = "decrypt " + form + "-k @ees401ep1 -k @sntrup761 -k @ees1499ep1 -k @other.pem";
    byte[] message = Seeded.bytes(40);
    byte[] sealed = cli.run("encrypt " + form + "-k @pub.pem", message).bytes();

    assertThat(cli.run(wrong + " -k @key.pem -k @ees443ep1", sealed).bytes()).isEqualTo(message);
    Cli.Result refused = cli.run(wrong, sealed);
    assertThat(refused.error()).contains(" key");
    assertThat(refused.out()).isEmpty();
  }

  @Test
  void severalKeysOfOtherSetsAreToldWhichIsNeededAndNoneIsOverwritten() {
    cli.run("keygen -s sntrup761 -o @a").bytes();
    cli.run("keygen -s ees443ep1 -o @b").bytes();
    byte[] stream = cli.run("encrypt -k @pub.pem", MESSAGE).bytes();

    assertThat(cli.run("decrypt -k @a -k @b", stream).error())
        .endsWith("for a key of ees743ep1, but the keys are of sntrup761 and ees443ep1");
    assertThat(cli.run("decrypt -k @key.pem -k @b -o @b --force", stream).error())
        .contains("is the key file");
    assertThat(cli.run("encrypt -k @a -k @b").usageError()).contains("only once");
  }

  @Test
  void eachLockedKeyIsAskedForItsOwnPassphrase() {
    cli.typed.addAll(List.of("one", "one", "two", "two"));
    cli.run("keygen -p -o @a").bytes();
    cli.run("convert -i @key.pem -p -o @b").bytes();
    byte[] stream = cli.run("encrypt -k @pub.pem", MESSAGE).bytes();

    cli.typed.addAll(List.of("one", "two"));
    assertThat(cli.run("decrypt -k @a -k @b", stream).bytes()).isEqualTo(MESSAGE);
  }

  @Test
  void decryptionNeedsTheSameAssociatedData() throws IOException {
    cli.write("label", "invoice");
    byte[] stream = cli.run("encrypt -k @pub.pem --aad invoice", MESSAGE).bytes();

    assertThat(cli.run("decrypt -k @key.pem --aad-file @label", stream).bytes()).isEqualTo(MESSAGE);
    assertThat(cli.run("decrypt -k @key.pem", stream).error()).contains("associated data");
  }

  @Test
  void aDamagedStreamLeavesNoFile() {
    byte[] stream = cli.run("encrypt -k @pub.pem", MESSAGE).bytes();

    for (int length : new int[] {0, 3, 500, CHUNK, stream.length - 1, stream.length + 1}) {
      assertThat(cli.run("decrypt -k @key.pem -o @out", Arrays.copyOf(stream, length)).error())
          .startsWith("standard input: ")
          .contains("cut short");
    }
    assertThat(cli.files()).containsExactlyInAnyOrder("key.pem", "pub.pem");
  }

  @Test
  void aPipeReceivesOnlyAuthenticChunks() {
    byte[] stream = cli.run("encrypt -k @pub.pem", MESSAGE).bytes();
    stream[stream.length - CHUNK] ^= 1;

    Cli.Result result = cli.run("decrypt -k @key.pem", stream);

    assertThat(result.error()).contains("after 65536 bytes");
    assertThat(result.out()).isEqualTo(Arrays.copyOf(MESSAGE, CHUNK));
  }

  @Test
  void aFailedReadNeverBecomesAShorterMessage() {
    InputStream failing =
        new InputStream() {
          @Override
          public int read() throws IOException {
            throw new IOException("Input/output error");
          }

          @Override
          public int read(byte[] bytes, int offset, int length) throws IOException {
            return read();
          }
        };

    Cli.Result result =
        cli.run(
            "encrypt -k @pub.pem",
            new SequenceInputStream(new ByteArrayInputStream(MESSAGE), failing));

    assertThat(result.error()).isEqualTo("cannot read standard input: Input/output error");
    assertThat(cli.run("decrypt -k @key.pem", result.out()).error()).contains("cut short");
  }

  @Test
  void aWrongKeyIsExplained() throws IOException {
    cli.write("other.pem", Samples.OTHER_PRIVATE);
    cli.run("keygen -s sntrup761 -o @kem.pem").bytes();
    byte[] stream = cli.run("encrypt -k @pub.pem", MESSAGE).bytes();

    assertThat(cli.run("decrypt -k @other.pem", stream).error()).contains("the key", "is wrong");
    assertThat(cli.run("decrypt -k @kem.pem", stream).error()).contains("ees743ep1", "sntrup761");
    assertThat(cli.run("decrypt -k @pub.pem", stream).error()).contains("needs the private key");
  }

  @Test
  void aRawBlockIsTheLibrarysCiphertext() throws Exception {
    byte[] message = Seeded.bytes(106);
    byte[] block = cli.run("encrypt --raw -k @pub.pem", message).bytes();

    assertThat(Ntru.decrypt(Samples.KEYS.getPrivate(), block)).isEqualTo(message);
    assertThat(cli.run("encrypt --raw -k @pub.pem", new byte[107]).error()).contains("106 bytes");
    assertThat(cli.run("decrypt --raw -k @key.pem", new byte[1021]).error())
        .contains("1022", "1021");
  }

  @Test
  void aBlockAndAStreamAreToldApart() {
    byte[] block = cli.run("encrypt --raw -k @pub.pem").bytes();
    byte[] stream = cli.run("encrypt -k @pub.pem").bytes();

    assertThat(cli.run("decrypt -k @key.pem", block).error()).contains("add --raw");
    assertThat(cli.run("decrypt --raw -k @key.pem", stream).error()).contains("leave out --raw");
  }

  @Test
  void aKemHasNoRawBlocks() {
    cli.run("keygen -s sntrup761 -o @kem.pem").bytes();

    assertThat(cli.run("encrypt --raw -k @kem.pem").error()).contains("is a KEM");
  }

  @Test
  void aSetThatIsNotStandardGivesAWarningAndNoStream() {
    assertThat(cli.run("keygen -s ees401ep1 -o @old.pem").warning())
        .contains("ees401ep1 is legacy");
    assertThat(cli.run("encrypt --raw -k @old.pem").warning()).contains("ees401ep1 is legacy");
    assertThat(cli.run("encrypt -k @old.pem").error()).contains("standard sets only", "--raw");
  }

  @ParameterizedTest
  @ValueSource(strings = {"draft-ees251ep6", "iit-439-6833", "iit-463-6529", "sf-APR2011_743_FAST"})
  void aWeakKeyIsEncryptedToOnlyUnderItsName(String set) throws IOException {
    if (set.startsWith("sf-")) { // Only the keys that net.sf.ntru itself made are weak.
      Vector theirs = Vectors.of("sf-ntru", "APR2011_743_FAST").get(0);
      cli.write("pk", theirs.bytes("pk"));
      cli.run("convert --public @pk -o @weak.pem -s " + set, theirs.bytes("sk")).bytes();
    } else {
      cli.run("keygen -o @weak.pem -s " + set).despiteWarnings();
    }
    String advice = "--raw --set " + set;

    for (String options : List.of("", "--raw", "--set " + set)) {
      Cli.Result refused = cli.run("encrypt -k @weak.pem " + options, new byte[] {42});
      assertThat(refused.error()).contains("is weak: ", advice).doesNotContain("NTRU/");
      assertThat(refused.out()).isEmpty();
    }
    byte[] block = cli.run("encrypt -k @weak.pem " + advice, new byte[] {42}).despiteWarnings();
    assertThat(cli.run("decrypt --raw -k @weak.pem", block).bytes()).containsExactly(42);
  }

  @Test
  void aNamedSetMustBeTheKeys() {
    assertThat(cli.run("encrypt -k @pub.pem --set ees743ep1").bytes()).isNotEmpty();
    assertThat(cli.run("encrypt -k @pub.pem --raw --set draft-ees251ep6").error())
        .isEqualTo("the key is of ees743ep1, not of draft-ees251ep6");
  }

  @Test
  void noOptionIsAdvisedThatWouldBeRefused() {
    cli.run("keygen -s sf-APR2011_439_FAST -o @old.pem").despiteWarnings();
    cli.run("keygen -s sntrup761 -o @kem.pem").bytes();
    byte[] stream = cli.run("encrypt -k @pub.pem").bytes();

    assertThat(cli.run("encrypt --raw -k @old.pem", MESSAGE).error()).doesNotContain("tream");
    assertThat(cli.run("encrypt -k @old.pem --aad a").error()).doesNotContain("--raw");
    assertThat(cli.run("decrypt --raw -k @old.pem", stream).error()).doesNotContain("--raw");
    assertThat(cli.run("decrypt -k @kem.pem", new byte[1039]).error()).doesNotContain("--raw");
  }

  @ParameterizedTest
  @CsvSource({
    "encrypt -k @pub.pem,         decrypt -k @key.pem",
    "encrypt -k @pub.pem,         decrypt -k @key.pem --raw",
    "encrypt -k @pub.pem,         inspect",
    "encrypt -k @pub.pem --raw,   decrypt -k @key.pem --raw",
    "pubkey -k @pub.pem --to der, pubkey",
    "pubkey -k @pub.pem --to raw, convert --set ees743ep1"
  })
  void binaryDataThatPowerShellHasRecodedIsCalledSo(String writer, String reader) {
    String text = "\uFEFF" + new String(cli.run(writer).bytes(), ISO_8859_1) + "\r\n";

    assertThat(cli.run(reader, text.getBytes(UTF_16LE)).error()).contains("PowerShell", "--out");
  }
}
