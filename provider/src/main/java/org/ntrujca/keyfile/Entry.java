package org.ntrujca.keyfile;

import java.time.Instant;
import org.bouncycastle.asn1.pkcs.EncryptedPrivateKeyInfo;
import org.bouncycastle.asn1.pkcs.Pfx;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.interfaces.NtruPublicKey;

/** One of the things that a key file holds. */
public sealed interface Entry {
  /** An entry whose NTRU key can be read. */
  sealed interface Usable extends Entry {
    NtruPublicKey publicKey();
  }

  record Public(NtruPublicKey publicKey) implements Usable {}

  record Private(NtruPrivateKey privateKey) implements Usable {
    @Override
    public NtruPublicKey publicKey() {
      return privateKey.getPublicKey();
    }
  }

  /** What a certificate claims. Nothing here has been verified. */
  record Certified(NtruPublicKey publicKey, String subject, String issuer, Instant expiry)
      implements Usable {}

  /** A private key or a keystore under a passphrase, which may prove to be of any algorithm. */
  sealed interface Locked extends Entry {}

  record LockedKey(EncryptedPrivateKeyInfo info) implements Locked {}

  record LockedStore(Pfx store) implements Locked {}

  /** An NTRU key of a kind that the provider does not load, with its reason. */
  record Unsupported(String description) implements Entry {}

  /** Something else, such as the certificate of an issuer. */
  record Foreign(String description) implements Entry {}
}
