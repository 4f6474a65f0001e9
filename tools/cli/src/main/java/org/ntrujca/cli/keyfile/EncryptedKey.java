package org.ntrujca.cli.keyfile;

import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.pkcs.EncryptedPrivateKeyInfo;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.keyfile.Contents.Item;
import org.ntrujca.keyfile.Structures;

/** A PKCS #8 key under a passphrase. */
final class EncryptedKey implements Vault {
  private final EncryptedPrivateKeyInfo info;
  private final PasswordScheme scheme;

  EncryptedKey(EncryptedPrivateKeyInfo info) throws Failure {
    this.info = info;
    this.scheme = PasswordScheme.forKey(info.getEncryptionAlgorithm());
  }

  @Override
  public String type() {
    return "encrypted private key";
  }

  @Override
  public String protection() {
    return scheme.description();
  }

  int cost() {
    return scheme.cost();
  }

  /** The format has no tag, so a wrong passphrase shows only as bad padding or as no key at all. */
  @Override
  public Optional<List<Item>> open(char[] passphrase, String place) throws Failure {
    byte[] pkcs8 = scheme.decrypt(info.getEncryptedData(), passphrase);
    if (pkcs8 == null) {
      return Optional.empty();
    }
    try {
      return Structures.beginsWithPrivateKey(pkcs8)
          ? Optional.of(
              List.of(new Item(place, Structures.privateKey(ASN1Sequence.getInstance(pkcs8)))))
          : Optional.empty();
    } catch (IOException | InvalidKeySpecException | RuntimeException e) {
      throw KeyFile.failure(e);
    } finally {
      Arrays.fill(pkcs8, (byte) 0);
    }
  }
}
