package org.ntrujca.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.ntrujca.Ntru;
import org.ntrujca.interfaces.NtruPublicKey;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.spec.NtruPublicKeySpec;
import org.ntrujca.support.Project;

/** Holds the tables of {@code choosing-a-set.md} to the provider's sets. */
@ExtendWith(InstalledProvider.class)
class ChoosingASetTest {
  private static final Pattern NAME = Pattern.compile("`(.+?)`");

  @Test
  void everySetHasOneRowWithItsStatus() throws IOException {
    List<String> table = table("The sets");
    for (NtruParameterSpec set : NtruParameterSpec.values()) {
      assertThat(table)
          .filteredOn(row -> covers(row, set))
          .as(set.getName())
          .singleElement()
          .asString()
          .contains("| " + set.status().name().toLowerCase(Locale.ROOT) + " |");
    }
  }

  @Test
  void aSetWithARowOfItsOwnHasItsLengthsThere() throws IOException, GeneralSecurityException {
    List<String> table = table("The sets");
    for (NtruParameterSpec set : NtruParameterSpec.values()) {
      List<String> own = table.stream().filter(row -> row.startsWith("| `" + set + "` |")).toList();
      if (!own.isEmpty() || set.status() == NtruParameterSpec.Status.STANDARD) {
        assertThat(own).singleElement().asString().endsWith(lengths(set));
      }
    }
  }

  @Test
  void theWeakSetsAreThoseThatEncryptionRefuses() throws IOException {
    List<String> table = table("Weak keys");
    List<NtruParameterSpec> ciphers =
        NtruParameterSpec.values().stream().filter(set -> set.maxMessageLength() > 0).toList();

    assertThat(ciphers)
        .filteredOn(set -> table.stream().anyMatch(row -> covers(row, set)))
        .isNotEmpty()
        .isEqualTo(ciphers.stream().filter(ChoosingASetTest::isRefused).toList());
  }

  @Test
  void theExamplesGiveKeysOfTheSetsThatTheyName() throws GeneralSecurityException {
    assertThat(NamingASet.throughTheFacade())
        .map(ChoosingASetTest::setOf)
        .containsExactly("ees443ep1", "iit-761-4591-radix");
    assertThat(setOf(NamingASet.throughTheJca())).isEqualTo("sntrup857");
  }

  private static List<String> table(String heading) throws IOException {
    return Files.readAllLines(Project.path("docs/choosing-a-set.md")).stream()
        .dropWhile(line -> !line.equals("## " + heading))
        .dropWhile(line -> !line.startsWith("|"))
        .takeWhile(line -> line.startsWith("|"))
        .toList();
  }

  /** Whether the row's first cell names the set, in full or with a star. */
  private static boolean covers(String row, NtruParameterSpec set) {
    return NAME.matcher(row.substring(0, row.indexOf('|', 1)))
        .results()
        .anyMatch(name -> set.getName().matches(name.group(1).replace("*", ".*")));
  }

  private static String lengths(NtruParameterSpec set) throws GeneralSecurityException {
    KeyPair keys = Ntru.generateKeyPair(set);
    KeyFactory factory = KeyFactory.getInstance("NTRU");
    return String.format(
        Locale.ROOT,
        "| %,d | %,d | %,d |%s |",
        factory.getKeySpec(keys.getPublic(), NtruPublicKeySpec.class).getEncoded().length,
        factory.getKeySpec(keys.getPrivate(), NtruPrivateKeySpec.class).getEncoded().length,
        set.ciphertextLength(),
        set.maxMessageLength() == 0 ? "" : " " + set.maxMessageLength());
  }

  private static boolean isRefused(NtruParameterSpec set) {
    KeyPair keys = Ntru.generateKeyPair(set);
    return catchThrowable(() -> Ntru.encrypt(keys.getPublic(), new byte[1]))
        instanceof InvalidKeyException;
  }

  private static String setOf(KeyPair keys) {
    return ((NtruPublicKey) keys.getPublic()).getParams().getName();
  }
}
