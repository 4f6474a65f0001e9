package org.ntrujca.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.support.Run;

/** Files that reach the jar as descriptors, and one file under several names. */
@EnabledOnOs(OS.LINUX)
class RedirectionIT extends InFolder {
  private static final String DATA = "precious\n";

  @BeforeEach
  void writeData() throws IOException {
    cli.write("data", DATA);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          ntru pubkey --to der -o key.pem -f < key.pem                        # is the key file
          ntru convert --to raw -o key.pem -f < key.pem                       # is the key file
          cat key.pem pub.pem > two; ntru convert -o two -f < two             # more than this key
          ln key.pem link; ntru pubkey -k link 1<> key.pem                    # is the key file
          ntru keygen --passphrase-file - -o data -f < data                   # is the passphrase
          ntru encrypt -k pub.pem --aad-file /dev/fd/3 -o data -f 3< data     # is the associated
          ntru encrypt -k pub.pem -i data >> data                             # is the input
          ntru encrypt -k pub.pem -o /dev/fd/3 -f < data 3>> data             # is the input
          ntru inspect key.pem >> key.pem                                     # is the input
          cp data f; ntru encrypt -k pub.pem -i f > f                         # is the input
          mkfifo p; ntru encrypt -k pub.pem -i p -o p                         # is the input
          ntru pubkey -k key.pem -o data -f >> data                           # also standard output
          seq 9 | ntru encrypt -k pub.pem --aad-file /dev/fd/0                # cannot serve twice
          cat pub.pem | ntru encrypt -k /proc/self/fd/0                       # cannot serve twice
          cat pub.pem | ntru encrypt -k /dev/fd/3 3<&0                        # cannot serve twice
          mkfifo p; ln -s p q; ntru encrypt -k p -i q                         # cannot serve twice
          ntru encrypt -k pub.pem <&-                                         # input is closed
          ntru pubkey -k pub.pem >&-                                          # output is closed
          ntru encrypt -k pub.pem -i /dev/fd/3 3<&-                           # 3 is closed
          ntru encrypt -k pub.pem -i /dev/stdout                              # not open for reading
          ntru pubkey -k pub.pem -o /dev/fd/3 -f 3< data                      # not open for writing
          """)
  void aFileInARoleThatItCannotHaveIsRefusedAndKept(String script, String cause)
      throws IOException {
    Run run = shell("ulimit -f 4096; " + script.replace("ntru ", "timeout 60 ntru "));

    assertThat(run.err()).hasLineCount(1).startsWith("ntru: ").contains(cause);
    assertThat(run.status()).isIn(1, 2);
    assertThat(run.out()).isEmpty();
    assertThat(cli.path("key.pem")).hasContent(Samples.PRIVATE);
    assertThat(cli.path("data")).hasContent(DATA);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ntru encrypt -k pub.pem -o data -f < data; ntru decrypt -k key.pem < data | grep precious",
        "ntru encrypt -k <(cat pub.pem) --aad-file <(echo a) -i <(echo b) -o >(cat > /dev/null)",
        "ntru encrypt -k pub.pem --aad-file /dev/null < /dev/null > /dev/null",
        "ntru encrypt -k pub.pem --aad-file pub.pem < pub.pem > /dev/null",
        "ntru encrypt -k pub.pem < \"$JAR\" > /dev/null"
      })
  void harmlessSharingIsAllowed(String script) throws IOException {
    Run run = shell(script);

    assertThat(run.err()).isEmpty();
    assertThat(run.status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"/dev/fd/1 -f >> data", "/dev/fd/3 -f 3>> data", "link >> data"})
  void aDescriptorIsAddedToAndNotReplaced(String output) throws IOException {
    shell("ln -s /dev/stdout link; ntru pubkey -k key.pem -o " + output).output();

    assertThat(cli.path("data")).hasContent(DATA + Samples.PUBLIC);
  }

  @Test
  void theNextCommandWritesWhereThisOneEnded() throws IOException {
    shell("{ cat data; ntru pubkey -k key.pem; cat data; } > out").output();

    assertThat(cli.path("out")).hasContent(DATA + Samples.PUBLIC + DATA);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "umask 022; ntru keygen > out",
        "umask 027; ntru convert -i key.pem --to der -f >> out",
        "umask 022; ntru keygen -o /dev/fd/3 3> out"
      })
  void aClearPrivateKeyIsRefusedToAFileThatOthersCanRead(String script) throws IOException {
    assertThat(shell(script).err()).contains("others can read", "--out");
    assertThat(cli.path("out")).isEmptyFile();

    cli.run("keygen --out @out").bytes();
    assertThat(cli.mode("out")).isEqualTo("rw-------");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "umask 077; ntru keygen > out",
        "umask 022; ntru keygen --passphrase-file data > out",
        "umask 022; ntru encrypt -k pub.pem < data | ntru decrypt -k key.pem > out"
      })
  void otherSecretsMayBeRedirectedAndAreForTheirOwnerAlone(String script) throws IOException {
    shell(script).output();

    assertThat(cli.path("out")).isNotEmptyFile();
    assertThat(cli.mode("out")).isEqualTo("rw-------");
  }

  private Run shell(String script) throws IOException {
    return new Shell(folder).run("exec < /dev/null; " + script);
  }
}
