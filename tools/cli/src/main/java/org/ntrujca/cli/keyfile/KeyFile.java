package org.ntrujca.cli.keyfile;

import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.cli.io.Source;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.keyfile.Contents;
import org.ntrujca.keyfile.Contents.Item;
import org.ntrujca.keyfile.Entry;
import org.ntrujca.keyfile.KeyFileParser;
import org.ntrujca.keyfile.Structures;

/** Adds passphrases to the provider's reading of a key file, and the file's name to its errors. */
public record KeyFile(String name, Contents contents) {
  private interface Step<T> {
    T take() throws IOException, InvalidKeySpecException;
  }

  public static KeyFile read(Source source) throws IOException {
    byte[] bytes = source.readAtMost(KeyFileParser.MAX_LENGTH, "a key file");
    try {
      return new KeyFile(source.name(), in(source.name(), () -> KeyFileParser.parse(bytes)));
    } finally {
      Arrays.fill(bytes, (byte) 0);
    }
  }

  /** This file with its vault opened, if it has one. */
  public KeyFile unlock(Passphrase passphrase) throws IOException {
    Item locked = in(name, contents::locked).orElse(null);
    if (locked == null) {
      return this;
    }
    Vault vault = vault((Entry.Locked) locked.entry());
    return new KeyFile(name, contents.unlocked(passphrase.open(vault, name, locked.place())));
  }

  public Vault vault(Entry.Locked locked) throws Failure {
    return in(
        name,
        () ->
            locked instanceof Entry.LockedKey key
                ? new EncryptedKey(key.info())
                : new Keystore(((Entry.LockedStore) locked).store()));
  }

  public Entry.Usable onlyKey() throws Failure {
    return in(name, contents::onlyKey);
  }

  public NtruPrivateKey onlyPrivateKey() throws Failure {
    return in(name, contents::onlyPrivateKey);
  }

  /** What went wrong in a structure. Only our own exceptions have a message for the user. */
  static Failure failure(Exception e) {
    boolean isOurs = e instanceof Failure || e instanceof InvalidKeySpecException;
    return new Failure(isOurs ? String.valueOf(e.getMessage()) : Structures.DAMAGED);
  }

  private static <T> T in(String name, Step<T> step) throws Failure {
    try {
      return step.take();
    } catch (IOException | InvalidKeySpecException | RuntimeException e) {
      throw failure(e).at(name);
    }
  }
}
