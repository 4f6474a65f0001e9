package org.ntrujca.cli.keyfile;

import java.io.IOException;
import java.nio.CharBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ntrujca.cli.io.Endpoint;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.SecretText;
import org.ntrujca.cli.io.Source;
import org.ntrujca.keyfile.Contents.Item;

/** A passphrase from a file, a variable or, failing those, the terminal. Closing wipes it. */
public final class Passphrase implements AutoCloseable {
  private final Host host;
  private final String option;
  private final String origin;
  private char @Nullable [] value;

  /** {@code option} is what the two options' names begin with. */
  public Passphrase(Host host, String option, @Nullable Path file, @Nullable String variable)
      throws IOException {
    this.host = host;
    this.option = option;
    if (file != null && variable != null) {
      throw Failure.usage(option + "-file and " + option + "-env exclude each other");
    }
    if (file != null) {
      origin = "the first line of " + Endpoint.input(host, file);
      value = intact(fromFile(file));
    } else if (variable != null) {
      origin = "the variable that " + option + "-env names";
      value = intact(fromVariable(variable));
    } else {
      origin = "the line that was typed";
    }
  }

  /** Whether it has been given or typed. */
  public boolean isKnown() {
    return value != null;
  }

  /** What a vault holds, which is at {@code place} in the named file. */
  List<Item> open(Vault vault, String fileName, String place) throws IOException {
    if (value == null) {
      value = ask("Passphrase for " + Host.printable(fileName) + ": ");
    }
    List<char[]> spellings = Spellings.of(value);
    try {
      for (char[] spelling : spellings) {
        Optional<List<Item>> contents = vault.open(spelling, place);
        if (contents.isPresent()) {
          return contents.get();
        }
      }
      throw value.length == 0
          ? empty()
          : new Failure("the passphrase is wrong, or the key is damaged");
    } catch (Failure e) {
      throw e.at(fileName);
    } finally {
      spellings.forEach(spelling -> Arrays.fill(spelling, '\0'));
    }
  }

  /** For a new key file, where a slip of the finger would lose the key. */
  public char[] toProtect() throws IOException {
    if (value == null) {
      value = askTwice();
    }
    if (value.length == 0) {
      throw empty();
    }
    return value;
  }

  @Override
  public void close() {
    if (value != null) {
      Arrays.fill(value, '\0');
    }
  }

  private Failure empty() {
    return new Failure("the passphrase is empty: there is nothing in " + origin);
  }

  private char[] fromFile(Path file) throws IOException {
    try (Source source = Source.open(host, file)) {
      byte[] bytes = source.readAtMost(SecretText.MAX_LINE_BYTES, "a passphrase file");
      return SecretText.firstLine(bytes, bytes.length);
    }
  }

  private char[] fromVariable(String name) throws Failure {
    String text = host.variable(name);
    if (text == null) {
      // Not quoted: someone may have written $NAME for NAME, and so passed the secret itself.
      throw new Failure("the variable that " + option + "-env names is not set");
    }
    return text.toCharArray();
  }

  private char[] askTwice() throws IOException {
    char[] first = ask("New passphrase: ");
    char[] second = ask("The same again: ");
    boolean same = Arrays.equals(first, second);
    Arrays.fill(second, '\0');
    if (!same) {
      Arrays.fill(first, '\0');
      throw new Failure("the two passphrases differ");
    }
    return first;
  }

  private char[] ask(String prompt) throws IOException {
    char[] typed = host.terminal().askSecret(prompt);
    if (typed == null) {
      throw new Failure(
          "no terminal to ask for the passphrase; use " + option + "-file or " + option + "-env");
    }
    return intact(typed);
  }

  /** Bytes that did not decode have all become one character, which would weaken it unseen. */
  private static char[] intact(char[] passphrase) throws Failure {
    if (CharBuffer.wrap(passphrase).chars().anyMatch(c -> c == Host.UNDECODED)) {
      Arrays.fill(passphrase, '\0');
      throw new Failure("the passphrase is in an unknown encoding; put it in a UTF-8 file");
    }
    return passphrase;
  }
}
