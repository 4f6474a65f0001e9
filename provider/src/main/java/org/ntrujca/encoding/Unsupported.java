package org.ntrujca.encoding;

import java.security.spec.InvalidKeySpecException;

/** Says what it is that was given in place of one of our keys. */
public final class Unsupported {
  private static final String ARC_OF_OLD_CERTIFICATES = "1.3.6.1.4.1.8432.1.1.";

  /** Longer than any real OID. A forged one may have thousands of digits. */
  private static final int QUOTED_LENGTH = 80;

  /** The longest byte-order mark. */
  private static final int MARK_LENGTH = 3;

  /** How many bytes are looked at. */
  private static final int SAMPLE_LENGTH = 64;

  private Unsupported() {}

  /** Whether it names NTRU as certificates of 2011 to 2013 do, whose keys are not loaded. */
  public static boolean isOldNtru(String oid) {
    return oid.startsWith(ARC_OF_OLD_CERTIFICATES);
  }

  public static InvalidKeySpecException algorithm(String oid) {
    if (isOldNtru(oid)) {
      return new InvalidKeySpecException(
          "This is an NTRUEncrypt key in the form of certificates from 2011 to 2013, which is not"
              + " supported: the software of that time made other ciphertexts under the same names"
              + " of sets");
    }
    return new InvalidKeySpecException("Not an NTRU key: its algorithm is " + shortened(oid));
  }

  /** As much of an object identifier as a message should quote. */
  public static String shortened(String oid) {
    return oid.length() > QUOTED_LENGTH ? oid.substring(0, QUOTED_LENGTH) + "..." : oid;
  }

  /** For bytes that have been refused as a key: the same refusal, unless they are text. */
  public static InvalidKeySpecException unlessText(byte[] key, InvalidKeySpecException refusal) {
    return startsWithText(key)
        ? new InvalidKeySpecException(
            "The key is text, such as PEM, where its bytes are needed. The Base64 in PEM decodes to"
                + " DER, for an X509EncodedKeySpec or a PKCS8EncodedKeySpec")
        : refusal;
  }

  /** In ASCII or UTF-16, with or without a byte-order mark. Makes no copy of what may be secret. */
  private static boolean startsWithText(byte[] key) {
    if (key.length < MARK_LENGTH + SAMPLE_LENGTH) {
      return false;
    }
    int letters = 0;
    int padding = 0;
    for (int i = MARK_LENGTH; i < MARK_LENGTH + SAMPLE_LENGTH; i++) {
      letters += key[i] >= ' ' || Character.isWhitespace(key[i] & 0xff) ? 1 : 0;
      padding += key[i] == 0 ? 1 : 0;
    }
    return letters == SAMPLE_LENGTH || (letters == padding && letters + padding == SAMPLE_LENGTH);
  }
}
