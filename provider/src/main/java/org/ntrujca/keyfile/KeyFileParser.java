package org.ntrujca.keyfile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ntrujca.encoding.Recoding;
import org.ntrujca.keyfile.Contents.Item;

/** Finds what a key file holds. The content decides, whatever the name or the label. */
public final class KeyFileParser {
  /** Room for a key and a whole bundle of certificates, in UTF-16. */
  public static final int MAX_LENGTH = 1 << 20;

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

  private KeyFileParser() {}

  public static Contents parse(byte[] file) throws InvalidKeySpecException {
    if (file.length > MAX_LENGTH) {
      throw new InvalidKeySpecException("has more than " + MAX_LENGTH + " bytes");
    }
    return new Contents(items(file));
  }

  private static List<Item> items(byte[] bytes) throws InvalidKeySpecException {
    if (Structures.isEvident(bytes)) {
      return parseDer(bytes);
    }
    try (Pem pem = new Pem(bytes)) {
      List<Item> items = new ArrayList<>();
      for (Pem.Block block : pem.blocks()) {
        items.addAll(parseBlock(pem, block));
        Contents.requireFew(items);
      }
      return items.isEmpty() ? parseUnmarked(pem, bytes) : items;
    }
  }

  private static List<Item> parseBlock(Pem pem, Pem.Block block) throws InvalidKeySpecException {
    String place = "line " + block.line();
    if (!LABELS.contains(block.label())) {
      return List.of(new Item(place, new Entry.Foreign("a block labelled " + block.label())));
    }
    byte[] der = pem.decode(block);
    try {
      return Structures.entries(der).stream().map(entry -> new Item(place, entry)).toList();
    } catch (InvalidKeySpecException e) {
      throw new InvalidKeySpecException(place + ": " + e.getMessage(), e);
    } finally {
      Arrays.fill(der, (byte) 0);
    }
  }

  private static List<Item> parseUnmarked(Pem pem, byte[] bytes) throws InvalidKeySpecException {
    byte[] body = pem.unmarkedBody();
    if (body != null && Structures.isEvident(body)) {
      try {
        return parseDer(body);
      } finally {
        Arrays.fill(body, (byte) 0);
      }
    }
    if (bytes.length > 1 && bytes[0] == Structures.SEQUENCE && bytes[1] == bytes.length - 2) {
      return parseDer(bytes); // A short one, such as an elliptic-curve key.
    }
    if (bytes.length == 0) {
      throw new InvalidKeySpecException("is empty");
    }
    String lookalike = LOOKALIKES.get(magic(bytes));
    if (lookalike != null) {
      throw new InvalidKeySpecException("is " + lookalike + ", not an NTRU key in PEM or DER");
    }
    throw new InvalidKeySpecException(
        Recoding.explains(bytes) && Digits.isPlainlyBinary(bytes)
            ? Recoding.PROBLEM
            : "is neither PEM nor DER; for a raw key, see ntru convert --help");
  }

  public static boolean isJavaKeystore(byte[] bytes) {
    return Set.of(JKS, JCEKS).contains(magic(bytes));
  }

  private static String magic(byte[] bytes) {
    return new String(bytes, 0, Math.min(bytes.length, MAGIC_LENGTH), ISO_8859_1);
  }

  private static List<Item> parseDer(byte[] der) throws InvalidKeySpecException {
    List<Item> items = new ArrayList<>();
    for (Entry entry : Structures.entries(der)) {
      items.add(new Item("structure " + (items.size() + 1), entry));
    }
    return items;
  }
}
