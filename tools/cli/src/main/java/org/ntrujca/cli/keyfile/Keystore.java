package org.ntrujca.cli.keyfile;

import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.certBag;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.encryptedData;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.id_PBMAC1;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.keyBag;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.pkcs8ShroudedKeyBag;

import java.io.IOException;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.pkcs.ContentInfo;
import org.bouncycastle.asn1.pkcs.EncryptedData;
import org.bouncycastle.asn1.pkcs.EncryptedPrivateKeyInfo;
import org.bouncycastle.asn1.pkcs.MacData;
import org.bouncycastle.asn1.pkcs.PBMAC1Params;
import org.bouncycastle.asn1.pkcs.Pfx;
import org.bouncycastle.asn1.pkcs.SafeBag;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.operator.bc.BcDefaultDigestProvider;
import org.bouncycastle.pkcs.PKCS12PfxPdu;
import org.bouncycastle.pkcs.PKCS12SafeBag;
import org.bouncycastle.pkcs.PKCS12SafeBagFactory;
import org.bouncycastle.pkcs.PKCSException;
import org.bouncycastle.pkcs.bc.BcPKCS12MacCalculatorBuilderProvider;
import org.bouncycastle.pkcs.bc.BcPKCS12PBMac1CalculatorBuilderProvider;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.keyfile.Contents;
import org.ntrujca.keyfile.Contents.Item;
import org.ntrujca.keyfile.Entry;
import org.ntrujca.keyfile.Structures;

/**
 * The keys and certificates of a PKCS #12 file. The JDK's {@code KeyStore} would put no bound on
 * the work, and in Java 17 takes only a password in ASCII.
 */
final class Keystore implements Vault {
  private final PKCS12PfxPdu store;
  private final int macCost;

  Keystore(Pfx pfx) throws Failure {
    store = new PKCS12PfxPdu(pfx);
    macCost = store.hasMac() ? cost(pfx.getMacData()) : 0;
  }

  @Override
  public String type() {
    return "PKCS #12 keystore";
  }

  @Override
  public String protection() {
    return store.hasMac() ? "a MAC with " + macCost + " iterations" : "no MAC";
  }

  @Override
  public Optional<List<Item>> open(char[] passphrase, String place) throws Failure {
    try {
      return !store.hasMac() || isMacValid(passphrase)
          ? new Reading(passphrase).all(place)
          : Optional.empty();
    } catch (PKCSException | IOException | InvalidKeySpecException | RuntimeException e) {
      throw KeyFile.failure(e);
    }
  }

  private static int cost(MacData mac) throws Failure {
    AlgorithmIdentifier algorithm = mac.getMac().getAlgorithmId();
    if (!algorithm.getAlgorithm().equals(id_PBMAC1)) {
      return Derivation.iterations(mac.getIterationCount());
    }
    return Derivation.ofMacKey(
            PBMAC1Params.getInstance(algorithm.getParameters()).getKeyDerivationFunc())
        .cost();
  }

  private boolean isMacValid(char[] passphrase) throws PKCSException {
    return store.isMacValid(
        store.getMacAlgorithmID().getAlgorithm().equals(id_PBMAC1)
            ? new BcPKCS12PBMac1CalculatorBuilderProvider()
            : new BcPKCS12MacCalculatorBuilderProvider(BcDefaultDigestProvider.INSTANCE),
        passphrase);
  }

  /** One pass over the store. All its parts together may cost what one key may. */
  private final class Reading {
    private final char[] passphrase;
    private final List<Item> items = new ArrayList<>();
    private long spent = macCost;

    Reading(char[] passphrase) {
      this.passphrase = passphrase;
    }

    Optional<List<Item>> all(String place) throws IOException, InvalidKeySpecException {
      for (ContentInfo safe : store.getContentInfos()) {
        Optional<List<PKCS12SafeBag>> bags = bags(safe);
        if (bags.isEmpty()) {
          return Optional.empty();
        }
        for (PKCS12SafeBag bag : bags.get()) {
          if (!add(bag)) {
            return Optional.empty();
          }
          Contents.requireFew(items);
        }
      }
      return Optional.of(
          items.isEmpty()
              ? List.of(new Item(place, new Entry.Foreign("an empty keystore")))
              : items);
    }

    private Optional<List<PKCS12SafeBag>> bags(ContentInfo safe) throws Failure {
      if (!safe.getContentType().equals(encryptedData)) {
        return Optional.of(List.of(new PKCS12SafeBagFactory(safe).getSafeBags()));
      }
      EncryptedData encrypted = EncryptedData.getInstance(safe.getContent());
      PasswordScheme scheme = PasswordScheme.forCertificates(encrypted.getEncryptionAlgorithm());
      spend(scheme.cost());
      return Optional.ofNullable(scheme.decrypt(encrypted.getContent().getOctets(), passphrase))
          .map(
              contents ->
                  Arrays.stream(ASN1Sequence.getInstance(contents).toArray())
                      .map(bag -> new PKCS12SafeBag(SafeBag.getInstance(bag)))
                      .toList());
    }

    /** False if the passphrase does not open it. */
    private boolean add(PKCS12SafeBag bag) throws IOException, InvalidKeySpecException {
      String place = place(bag);
      if (bag.getType().equals(pkcs8ShroudedKeyBag)) {
        EncryptedKey key =
            new EncryptedKey(
                EncryptedPrivateKeyInfo.getInstance(bag.toASN1Structure().getBagValue()));
        spend(key.cost());
        Optional<List<Item>> opened = key.open(passphrase, place);
        opened.ifPresent(items::addAll);
        return opened.isPresent();
      }
      items.add(new Item(place, entry(bag)));
      return true;
    }

    private Entry entry(PKCS12SafeBag bag) throws IOException, InvalidKeySpecException {
      if (bag.getType().equals(certBag)) {
        return Structures.certificate(
            ((X509CertificateHolder) bag.getBagValue()).toASN1Structure());
      }
      return bag.getType().equals(keyBag)
          ? Structures.privateKey(ASN1Sequence.getInstance(bag.toASN1Structure().getBagValue()))
          : new Entry.Foreign("a keystore entry of another kind");
    }

    private String place(PKCS12SafeBag bag) {
      return Stream.ofNullable(bag.getAttributes())
          .flatMap(Arrays::stream)
          .filter(attribute -> attribute.getAttrType().equals(PKCS12SafeBag.friendlyNameAttribute))
          .map(attribute -> "alias " + attribute.getAttributeValues()[0])
          .findFirst()
          .orElse("entry " + (items.size() + 1));
    }

    private void spend(int cost) throws Failure {
      spent += cost;
      if (spent > Derivation.MAX_ITERATIONS) {
        throw new Failure(
            "the keystore takes more than " + Derivation.MAX_ITERATIONS + " iterations in all");
      }
    }
  }
}
