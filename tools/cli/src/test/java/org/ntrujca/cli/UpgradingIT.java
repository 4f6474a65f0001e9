package org.ntrujca.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import org.bouncycastle.asn1.nist.NISTObjectIdentifiers;
import org.bouncycastle.pkcs.jcajce.JcePKCSPBEOutputEncryptorBuilder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.support.Prerequisite;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;

/** The changelog's steps for the command line, as they are printed. */
class UpgradingIT extends InFolder {
  private static final Pattern STEP = Pattern.compile("(?m)^-(ntru .*)\\R\\+(.*)");

  static List<Arguments> steps() throws IOException {
    return STEP.matcher(Files.readString(Project.path("CHANGELOG.md")))
        .results()
        .map(step -> Arguments.of(step.group(1), step.group(2)))
        .toList();
  }

  @BeforeEach
  void writeWhatTheStepsName() throws Exception {
    var scheme = new JcePKCSPBEOutputEncryptorBuilder(NISTObjectIdentifiers.id_aes256_CBC);
    String locked =
        Samples.pem(
            "ENCRYPTED PRIVATE KEY", Samples.encrypted(Samples.KEYS, scheme, "open").getEncoded());
    Files.move(cli.path("key.pem"), cli.path("new.pem"));
    cli.run("keygen --set draft-ees251ep6 --out @old.pem").warning();
    cli.write("locked.pem", locked);
    cli.write("both.pem", Samples.PUBLIC + locked);
    cli.write("secret.txt", "open\n");
    cli.write("message.bin", "a message");
    cli.write("report.pdf", "a report");
  }

  /** Without a terminal, as in a script, and with the usual umask. */
  @ParameterizedTest
  @MethodSource("steps")
  void theOldCommandNoLongerServesAndTheNewOneDoes(String old, String replacement)
      throws IOException {
    Prerequisite.program("setsid", "util-linux");
    Shell shell = new Shell(folder);
    Run before = shell.run("umask 022; setsid -w " + old);
    Run after = shell.run(replacement);

    if (before.status() == 0) {
      assertThat(after.output()).hasSizeGreaterThan(before.out().length());
    } else {
      assertThat(before.err()).hasLineCount(1).startsWith("ntru: ").doesNotContain("No such file");
      assertThat(after.status()).as(after.err()).isZero();
    }
  }
}
