package org.ntrujca.cli.keyfile;

import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.cli.io.Source;
import org.ntrujca.encoding.Recoding;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.keyfile.Digits;
import org.ntrujca.keyfile.Entry;
import org.ntrujca.keyfile.KeyFileParser;
import org.ntrujca.keyfile.Pem;
import org.ntrujca.scheme.MissingPublicHalfException;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.spec.NtruPublicKeySpec;

/** Reads keys as a set's own software stores them. Validation tells which half a file holds. */
public final class RawKey {
  private RawKey() {}

  /** With a public half beside it, the source must be the private one. */
  public static Entry.Usable read(NtruParameterSpec set, Source source, @Nullable Source publicHalf)
      throws IOException {
    String options = publicHalf == null ? "--set" : "--set and --public";
    byte[] raw = bytes(source, "it names its own set, so leave out " + options);
    try {
      return publicHalf == null
          ? eitherHalf(set, raw)
          : privateHalf(set, raw, bytes(publicHalf, "ntru pubkey --to raw gives its raw key"));
    } catch (InvalidKeySpecException e) {
      throw new Failure(problem(set, raw, e)).at(source.name());
    } finally {
      Arrays.fill(raw, (byte) 0);
    }
  }

  /** Whether the raw private key is enough to restore the key. */
  public static boolean isComplete(NtruPrivateKey key) throws InvalidKeySpecException {
    byte[] raw = Keys.raw(key).getEncoded();
    try {
      privateHalf(key.getParams(), raw, null);
      return true;
    } catch (InvalidKeySpecException lacksPublicHalf) {
      return false;
    } finally {
      Arrays.fill(raw, (byte) 0);
    }
  }

  static boolean isPrivateInSomeSet(byte[] file) throws IOException {
    byte[] raw;
    try {
      raw = spelledBy(file);
    } catch (Failure otherText) {
      return false;
    }
    try {
      return ParameterSets.all().stream().anyMatch(set -> isPrivate(set, raw));
    } finally {
      Arrays.fill(raw, (byte) 0);
    }
  }

  /** Asks the scheme itself, since a key factory would explain each refusal by trying every set. */
  private static boolean isPrivate(ParameterSet set, byte[] raw) {
    try {
      set.scheme().importPrivate(raw, null, MultiplierChoice.byDefault().forSet(set)).destroy();
      return true;
    } catch (InvalidKeySpecException e) {
      return e instanceof MissingPublicHalfException;
    }
  }

  private static byte[] bytes(Source source, String adviceForPem) throws IOException {
    byte[] file = source.readAtMost(KeyFileParser.MAX_LENGTH, "a key file");
    try {
      if (file.length == 0) {
        throw new Failure("is empty");
      }
      if (!Digits.isPlainlyBinary(file) && Pem.isPresent(file)) {
        throw new Failure("is PEM; " + adviceForPem);
      }
      return spelledBy(file);
    } catch (Failure e) {
      throw e.at(source.name());
    } finally {
      Arrays.fill(file, (byte) 0);
    }
  }

  /** The key's bytes, whether the file has them as they are or in hexadecimal. */
  private static byte[] spelledBy(byte[] file) throws IOException {
    if (Digits.isPlainlyBinary(file)) {
      return file.clone();
    }
    return HexText.isText(file) ? HexText.decode(file) : file.clone();
  }

  private static String problem(NtruParameterSpec set, byte[] raw, InvalidKeySpecException cause) {
    return Recoding.explains(raw)
        ? Recoding.PROBLEM
        : "not a raw key of " + set.getName() + ": " + cause.getMessage();
  }

  /** Private first: that check is the strict one, and a secret must never pass as public. */
  private static Entry.Usable eitherHalf(NtruParameterSpec set, byte[] raw)
      throws InvalidKeySpecException {
    try {
      return privateHalf(set, raw, null);
    } catch (InvalidKeySpecException notPrivate) {
      try {
        return new Entry.Public(
            Keys.publicKey(Keys.algorithmOf(set), new NtruPublicKeySpec(set, raw)));
      } catch (InvalidKeySpecException notPublic) {
        throw new InvalidKeySpecException(
            "as a public key: "
                + notPublic.getMessage()
                + "; as a private key without --public: "
                + notPrivate.getMessage());
      }
    }
  }

  private static Entry.Private privateHalf(
      NtruParameterSpec set, byte[] raw, byte @Nullable [] rawPublic)
      throws InvalidKeySpecException {
    NtruPrivateKeySpec spec = new NtruPrivateKeySpec(set, raw, rawPublic);
    return new Entry.Private(Keys.privateKey(Keys.algorithmOf(set), spec));
  }
}
