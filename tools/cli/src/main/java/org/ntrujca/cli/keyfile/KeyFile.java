package org.ntrujca.cli.keyfile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.cli.io.Recoding;
import org.ntrujca.cli.io.Source;
import org.ntrujca.interfaces.NtruPrivateKey;

/** What a key file holds, and the rules that pick one key from it without guessing. */
public final class KeyFile {
  /** Room for a key and a whole bundle of certificates, in UTF-16. */
  public static final int MAX_LENGTH = 1 << 20;

  /** Several times a system's bundle of certificates. Each entry costs time and memory. */
  private static final int MAX_ENTRIES = 1000;

  private static final Set<String> LABELS =
      Set.of(
          "PUBLIC KEY",
          "PRIVATE KEY",
          "ENCRYPTED PRIVATE KEY",
          "PKCS12",
          "CERTIFICATE",
          "X509 CERTIFICATE",
          "TRUSTED CERTIFICATE");

  private static final String JKS = "\u00fe\u00ed\u00fe\u00ed";
  private static final String JCEKS = "\u00ce\u00ce\u00ce\u00ce";

  /** Files that get mistaken for keys, by their first bytes. */
  private static final Map<String, String> LOOKALIKES =
      Map.of(
          "NTRS",
          "an encrypted message",
          JKS,
          "a JKS keystore",
          JCEKS,
          "a JCEKS keystore",
          "ssh-",
          "an SSH key");

  private static final int MAGIC_LENGTH = 4;

  /** An entry and where it is, such as "line 7". */
  public record Item(String place, Entry entry) {}

  private final String name;
  private final List<Item> items;

  private KeyFile(String name, List<Item> items) {
    this.name = name;
    this.items = items;
  }

  public static KeyFile read(Source source) throws IOException {
    byte[] bytes = source.readAtMost(MAX_LENGTH, "a key file");
    try {
      return new KeyFile(source.name(), parse(bytes));
    } catch (Failure e) {
      throw e.at(source.name());
    } finally {
      Arrays.fill(bytes, (byte) 0);
    }
  }

  public List<Item> items() {
    return items;
  }

  public boolean isKeystore() {
    return items.stream()
        .anyMatch(
            item ->
                item.entry() instanceof Entry.Locked locked && locked.vault() instanceof Keystore);
  }

  public boolean hasPrivateKey() {
    return !all(Entry.Private.class).isEmpty();
  }

  /** This file with its vault opened. There may be only one, which bounds the work. */
  public KeyFile unlock(Passphrase passphrase) throws IOException {
    List<Item> locked = all(Entry.Locked.class);
    if (locked.isEmpty()) {
      return this;
    }
    Item first = locked.get(0);
    for (Item other : locked) {
      if (!first.entry().equals(other.entry())) {
        throw ambiguous("encrypted keys", first, other);
      }
    }
    List<Item> opened = new ArrayList<>(items);
    opened.addAll(
        items.indexOf(first),
        passphrase.open(((Entry.Locked) first.entry()).vault(), name, first.place()));
    opened.removeAll(locked);
    return new KeyFile(name, opened);
  }

  /** The one key that all readable entries share. */
  public Entry.Usable onlyKey() throws Failure {
    return only(all(Entry.Usable.class), "NTRU keys");
  }

  /** The one private key. Other people's public keys may stand beside it. */
  public NtruPrivateKey onlyPrivateKey() throws Failure {
    if (!hasPrivateKey() && !all(Entry.Usable.class).isEmpty()) {
      throw new Failure(name + ": holds only a public key, and this needs the private key");
    }
    return ((Entry.Private) only(all(Entry.Private.class), "private keys")).privateKey();
  }

  private Entry.Usable only(List<Item> candidates, String plural) throws Failure {
    if (candidates.isEmpty()) {
      throw new Failure(name + ": holds " + otherContents());
    }
    Item first = candidates.get(0);
    Entry.Usable key = (Entry.Usable) first.entry();
    for (Item other : candidates) {
      if (!key.publicKey().equals(((Entry.Usable) other.entry()).publicKey())) {
        throw ambiguous(plural, first, other);
      }
    }
    return key;
  }

  private String otherContents() {
    for (Item item : items) {
      if (item.entry() instanceof Entry.Unsupported unsupported) {
        return unsupported.description();
      }
    }
    return all(Entry.Foreign.class).stream()
        .map(item -> ((Entry.Foreign) item.entry()).description())
        .distinct()
        .limit(3)
        .collect(joining(" and ", "no NTRU key, only ", ""));
  }

  private Failure ambiguous(String plural, Item one, Item another) {
    String places = one.place() + " and " + another.place();
    return new Failure(name + ": holds different " + plural + ", at " + places + "; keep one");
  }

  private List<Item> all(Class<? extends Entry> kind) {
    return items.stream().filter(item -> kind.isInstance(item.entry())).toList();
  }

  static void requireFew(List<?> entries) throws Failure {
    if (entries.size() > MAX_ENTRIES) {
      throw new Failure("holds more than " + MAX_ENTRIES + " entries");
    }
  }

  private static List<Item> parse(byte[] bytes) throws IOException {
    if (Der.isEvident(bytes)) {
      return parseDer(bytes);
    }
    try (Pem pem = new Pem(bytes)) {
      List<Item> items = new ArrayList<>();
      for (Pem.Block block : pem.blocks()) {
        items.addAll(parseBlock(pem, block));
        requireFew(items);
      }
      return items.isEmpty() ? parseUnmarked(pem, bytes) : items;
    }
  }

  private static List<Item> parseBlock(Pem pem, Pem.Block block) throws Failure {
    String place = "line " + block.line();
    if (!LABELS.contains(block.label())) {
      return List.of(new Item(place, new Entry.Foreign("a block labelled " + block.label())));
    }
    byte[] der = pem.decode(block);
    try {
      return Der.entries(der).stream().map(entry -> new Item(place, entry)).toList();
    } catch (Failure e) {
      throw e.at(place);
    } finally {
      Arrays.fill(der, (byte) 0);
    }
  }

  private static List<Item> parseUnmarked(Pem pem, byte[] bytes) throws IOException {
    byte[] body = pem.unmarkedBody();
    if (body != null && Der.isEvident(body)) {
      try {
        return parseDer(body);
      } finally {
        Arrays.fill(body, (byte) 0);
      }
    }
    if (bytes.length > 1 && bytes[0] == Der.SEQUENCE && bytes[1] == bytes.length - 2) {
      return parseDer(bytes); // A short one, such as an elliptic-curve key.
    }
    if (bytes.length == 0) {
      throw new Failure("is empty");
    }
    String lookalike = LOOKALIKES.get(magic(bytes));
    if (lookalike != null) {
      throw new Failure("is " + lookalike + ", not an NTRU key in PEM or DER");
    }
    throw new Failure(
        Recoding.explains(bytes) && !HexText.isText(bytes)
            ? Recoding.PROBLEM
            : "is neither PEM nor DER; for a raw key, see ntru convert --help");
  }

  static boolean isJavaKeystore(byte[] bytes) {
    return Set.of(JKS, JCEKS).contains(magic(bytes));
  }

  private static String magic(byte[] bytes) {
    return new String(bytes, 0, Math.min(bytes.length, MAGIC_LENGTH), ISO_8859_1);
  }

  private static List<Item> parseDer(byte[] der) throws Failure {
    List<Item> items = new ArrayList<>();
    for (Entry entry : Der.entries(der)) {
      items.add(new Item("structure " + (items.size() + 1), entry));
    }
    return items;
  }
}
