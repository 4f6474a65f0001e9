package org.ntrujca.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.NtruProvider;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.support.Project;

/** {@code inspect}, {@code sets} and {@code info}. */
class ReportsTest extends InFolder {
  @Test
  void bothHalvesOfAKeyShowOneFingerprint() throws Exception {
    byte[] digest =
        MessageDigest.getInstance("SHA-256").digest(Samples.KEYS.getPublic().getEncoded());

    for (String[] half : new String[][] {{"@key.pem", "private"}, {"@pub.pem", "public"}}) {
      assertThat(report("inspect " + half[0]))
          .containsExactly(
              "type: " + half[1] + " key",
              "algorithm: NTRUSVES",
              "set: ees743ep1 (standard)",
              "fingerprint: sha256:" + HexFormat.of().formatHex(digest));
    }
  }

  @Test
  void everyBlockOfAChainIsDescribed() throws Exception {
    cli.write(
        "chain",
        Samples.pem("CERTIFICATE", Samples.certificate("CN=Holder", Samples.KEYS.getPublic()))
            + Samples.pem(
                "CERTIFICATE", Samples.certificate("CN=Top", Samples.ISSUER.getPublic())));

    assertThat(report("inspect @chain"))
        .containsSubsequence(
            "at: line 1",
            "type: certificate, not verified",
            "subject: CN=Holder",
            "issuer: CN=Issuer",
            "expires: 2040-01-01T00:00:00Z",
            "type: not NTRU: a certificate for EC");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 65_535, 65_536, 65_537, 131_072})
  void aStreamShowsItsSetAndLengthWithoutAKey(int length) throws Exception {
    byte[] stream = cli.run("encrypt -k @pub.pem", new byte[length]).bytes();
    cli.write("stream", stream);

    assertThat(report("inspect @stream"))
        .containsExactly(
            "type: NTRUStream, version 1",
            "set: ees743ep1 (standard)",
            "plaintext: " + length + " bytes, if it is authentic");
    assertThat(cli.run("inspect", stream).text()).isEqualTo(cli.run("inspect @stream").text());
  }

  @Test
  void aStreamThatCannotBeWholeIsRefused() {
    byte[] empty = cli.run("encrypt -k @pub.pem").bytes();

    for (int length : new int[] {4, 5, 10, 100, empty.length - 1}) {
      assertThat(cli.run("inspect", Arrays.copyOf(empty, length)).error()).endsWith("cut short");
    }
    empty[6] = 'x';
    assertThat(cli.run("inspect", empty).error()).contains("unknown set");
    empty[4] = 2;
    assertThat(cli.run("inspect", empty).error()).contains("unknown version 2");
  }

  @Test
  void setsListsTheStandardSetsWithTheManualsPurposes() throws Exception {
    List<String> table = report("sets");
    List<String[]> manual =
        Files.readAllLines(Project.path("docs/choosing-a-set.md")).stream()
            .filter(row -> row.contains("| standard |"))
            .map(row -> row.replaceAll("[`*\\[]|]\\(.*?\\)", "").split(" ?\\| ?", -1))
            .toList();

    assertThat(table)
        .hasSize(manual.size() + 3)
        .startsWith(
            "SET ALGORITHM STATUS MESSAGE CIPHERTEXT PURPOSE",
            "ees743ep1 NTRUSVES standard 106 1022 To encrypt",
            "sntrup761 SNTRUP standard - 1039 To agree on a secret, or for OpenSSH");
    for (String[] cells : manual) {
      assertThat(table).anyMatch(row -> row.startsWith(cells[1] + " ") && row.endsWith(cells[2]));
    }
  }

  @Test
  void setsListsEverySetOnRequest() {
    List<String> table = report("sets --all");

    assertThat(table.stream().skip(1).map(row -> row.substring(0, row.indexOf(' '))))
        .containsExactlyInAnyOrderElementsOf(
            NtruParameterSpec.values().stream().map(NtruParameterSpec::getName).toList());
    assertThat(table)
        .startsWith(report("sets").subList(0, 20).toArray(String[]::new))
        .contains("ees401ep1 NTRUSVES legacy 60 552 For old data and old software");
  }

  @Test
  void infoGivesTheVersionTheKernelAndWhy() {
    NtruProvider provider = new NtruProvider();

    assertThat(report("info"))
        .contains(
            "version: " + Project.version(),
            "kernel: " + provider.multiplier(NtruParameterSpec.EES743EP1),
            "why: " + provider.nativeStatus());
  }

  private List<String> report(String command) {
    return cli.run(command).text().lines().map(line -> line.replaceAll(" +", " ")).toList();
  }
}
