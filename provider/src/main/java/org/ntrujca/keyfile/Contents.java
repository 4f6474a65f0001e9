package org.ntrujca.keyfile;

import static java.util.stream.Collectors.joining;

import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ntrujca.interfaces.NtruPrivateKey;

/** What a key file holds, and the rules that pick one key from it without guessing. */
public record Contents(List<Item> items) {
  /** Several times a system's bundle of certificates. Each entry costs time and memory. */
  private static final int MAX_ENTRIES = 1000;

  /** An entry and where it is, such as "line 7". */
  public record Item(String place, Entry entry) {}

  public static void requireFew(List<?> entries) throws InvalidKeySpecException {
    if (entries.size() > MAX_ENTRIES) {
      throw new InvalidKeySpecException("holds more than " + MAX_ENTRIES + " entries");
    }
  }

  public boolean has(Class<? extends Entry> kind) {
    return !all(kind).isEmpty();
  }

  /** What is under a passphrase. There may be only one such thing, which bounds the work. */
  public Optional<Item> locked() throws InvalidKeySpecException {
    List<Item> locked = all(Entry.Locked.class);
    for (Item other : locked) {
      if (!other.entry().equals(locked.get(0).entry())) {
        throw ambiguous("encrypted keys", locked.get(0), other);
      }
    }
    return locked.stream().findFirst();
  }

  /** These contents, with what the {@link #locked} item proved to hold in its place. */
  public Contents unlocked(List<Item> inside) {
    List<Item> locked = all(Entry.Locked.class);
    List<Item> opened = new ArrayList<>(items);
    opened.addAll(items.indexOf(locked.get(0)), inside);
    opened.removeAll(locked);
    return new Contents(opened);
  }

  /** The one key that all readable entries share. */
  public Entry.Usable onlyKey() throws InvalidKeySpecException {
    return only(all(Entry.Usable.class), "NTRU keys");
  }

  /** The one private key. Other people's public keys may stand beside it. */
  public NtruPrivateKey onlyPrivateKey() throws InvalidKeySpecException {
    if (!has(Entry.Private.class) && has(Entry.Usable.class) && !has(Entry.Locked.class)) {
      throw new InvalidKeySpecException("holds only a public key, and this needs the private key");
    }
    return ((Entry.Private) only(all(Entry.Private.class), "private keys")).privateKey();
  }

  private Entry.Usable only(List<Item> candidates, String plural) throws InvalidKeySpecException {
    requireUnlocked();
    if (candidates.isEmpty()) {
      throw new InvalidKeySpecException("holds " + otherContents());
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

  /** Even beside a readable key, which may be someone else's. */
  private void requireUnlocked() throws InvalidKeySpecException {
    if (has(Entry.LockedKey.class)) {
      throw new InvalidKeySpecException(
          "holds an encrypted private key, which needs its passphrase; see the recipe"
              + " \"Put a key under a password\" in docs/keys.md");
    }
    if (has(Entry.LockedStore.class)) {
      throw new InvalidKeySpecException(
          "is a PKCS #12 keystore, which needs its password; see the recipe"
              + " \"Load and store PKCS #12\" in docs/keys.md");
    }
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

  private static InvalidKeySpecException ambiguous(String plural, Item one, Item another) {
    String places = one.place() + " and " + another.place();
    return new InvalidKeySpecException(
        "holds different " + plural + ", at " + places + "; keep one");
  }

  private List<Item> all(Class<? extends Entry> kind) {
    return items.stream().filter(item -> kind.isInstance(item.entry())).toList();
  }
}
