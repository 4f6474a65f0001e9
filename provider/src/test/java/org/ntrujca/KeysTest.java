package org.ntrujca;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ntrujca.Fixture.KEYS;
import static org.ntrujca.Fixture.factory;
import static org.ntrujca.support.Seeded.bytes;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.lang.reflect.Proxy;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.RSAPublicKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.crypto.Cipher;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.spec.NtruPublicKeySpec;

/** Key objects: their encodings, their equality, and their destruction. */
class KeysTest {
  static List<NtruParameterSpec> ciphers() {
    return NtruParameterSpec.values().stream().filter(set -> set.maxMessageLength() > 0).toList();
  }

  @ParameterizedTest
  @MethodSource("ciphers")
  void keysOfEverySetSurviveEachFormAndStillWork(NtruParameterSpec set) throws Exception {
    KeyPair keys = Ntru.generateKeyPair(set);
    PublicKey publicKey = keys.getPublic();
    PrivateKey privateKey = keys.getPrivate();
    for (var form : List.of(X509EncodedKeySpec.class, NtruPublicKeySpec.class)) {
      publicKey = factory().generatePublic(factory().getKeySpec(publicKey, form));
    }
    for (var form : List.of(PKCS8EncodedKeySpec.class, NtruPrivateKeySpec.class)) {
      privateKey = factory().generatePrivate(factory().getKeySpec(privateKey, form));
    }
    assertThat(publicKey).isEqualTo(keys.getPublic()).hasSameHashCodeAs(keys.getPublic());
    assertThat(privateKey).isEqualTo(keys.getPrivate()).hasSameHashCodeAs(keys.getPrivate());
    assertThat(((NtruPrivateKey) privateKey).getParams()).isSameAs(set);

    byte[] message = bytes(set.maxMessageLength());
    message[message.length - 1] =
        1; // Two sets of net.sf.ntru have no room for this byte's top bit.
    Cipher cipher = Ntru.cipher("NTRU/" + set);
    cipher.init(Cipher.ENCRYPT_MODE, publicKey);
    byte[] ciphertext = cipher.doFinal(message);
    assertThat(ciphertext).hasSize(set.ciphertextLength());
    assertThat(Ntru.decrypt(privateKey, ciphertext)).isEqualTo(message);
  }

  @Test
  void keysDescribeThemselvesWithoutSecrets() {
    assertThat(KEYS.getPublic()).hasToString("NTRUSVES public key, ees743ep1");
    assertThat(KEYS.getPrivate()).hasToString("NTRUSVES private key, ees743ep1");
    assertThat(KEYS.getPublic().getFormat()).isEqualTo("X.509");
    assertThat(KEYS.getPrivate().getFormat()).isEqualTo("PKCS#8");
    assertThat(((NtruPrivateKey) KEYS.getPrivate()).getPublicKey()).isEqualTo(KEYS.getPublic());
  }

  /** JDK 25's AsymmetricKey.getParams() reaches only a method of exactly this type. */
  @Test
  void keysHaveAGetParamsOfTheWidestType() {
    for (Object key : List.of(KEYS.getPublic(), KEYS.getPrivate())) {
      assertThat(key.getClass().getMethods())
          .anyMatch(
              method ->
                  method.getName().equals("getParams")
                      && method.getDeclaringClass().getPackageName().startsWith("org.ntrujca")
                      && method.getReturnType() == AlgorithmParameterSpec.class);
    }
  }

  @Test
  void wipingAnEncodingLeavesTheKeyWhole() {
    byte[] before = KEYS.getPrivate().getEncoded().clone();
    Arrays.fill(KEYS.getPrivate().getEncoded(), (byte) 0);
    assertThat(KEYS.getPrivate().getEncoded()).isEqualTo(before);
  }

  @Test
  void keysOfForeignClassesAreTakenByTheirEncodings() throws Exception {
    PublicKey publicKey = new Foreign(KEYS.getPublic().getEncoded()).asPublic();
    PrivateKey privateKey = new Foreign(KEYS.getPrivate().getEncoded()).asPrivate();
    assertThat(Ntru.decrypt(privateKey, Ntru.encrypt(publicKey, bytes(5)))).isEqualTo(bytes(5));
    assertThat(factory().translateKey(publicKey)).isEqualTo(KEYS.getPublic());
    assertThat(factory().translateKey(privateKey)).isEqualTo(KEYS.getPrivate());
    assertThatThrownBy(() -> Ntru.decrypt(new Foreign(null).asPrivate(), bytes(1022)))
        .isInstanceOf(InvalidKeyException.class);
  }

  /** Hands out its own array, as a careless key class would. */
  private static final class Foreign {
    private final byte[] encoded;

    Foreign(byte[] encoded) {
      this.encoded = encoded;
    }

    PublicKey asPublic() {
      return as(PublicKey.class);
    }

    PrivateKey asPrivate() {
      return as(PrivateKey.class);
    }

    private <T> T as(Class<T> type) {
      return type.cast(
          Proxy.newProxyInstance(
              getClass().getClassLoader(),
              new Class<?>[] {type},
              (proxy, method, args) ->
                  switch (method.getName()) {
                    case "getEncoded" -> encoded;
                    case "isDestroyed" -> false;
                    default -> "1.3.6.1.4.1.8342.1.1.1.1";
                  }));
    }
  }

  /** A private key of libntru is stored with its public half already. */
  @ParameterizedTest
  @CsvSource({
    "ees743ep1, ees743ep1",
    "libntru-ees401ep1, libntru-ees401ep1",
    "libntru-ees401ep1, libntru-ees401ep2"
  })
  void pkcs8Version2IsReadAndItsPublicKeyIsChecked(String set, String strangersSet)
      throws Exception {
    KeyPair keys = Ntru.generateKeyPair(NtruParameterSpec.forName(set));
    PublicKey stranger = Ntru.generateKeyPair(NtruParameterSpec.forName(strangersSet)).getPublic();

    assertThat(factory().generatePrivate(version2(keys, keys.getPublic())))
        .isEqualTo(keys.getPrivate());
    assertThatThrownBy(() -> factory().generatePrivate(version2(keys, stranger)))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining("not the private key's own");
  }

  private static PKCS8EncodedKeySpec version2(KeyPair keys, PublicKey appended) throws Exception {
    PrivateKeyInfo info = PrivateKeyInfo.getInstance(keys.getPrivate().getEncoded());
    byte[] bits =
        SubjectPublicKeyInfo.getInstance(appended.getEncoded()).getPublicKeyData().getOctets();
    return new PKCS8EncodedKeySpec(
        new PrivateKeyInfo(info.getPrivateKeyAlgorithm(), info.parsePrivateKey(), null, bits)
            .getEncoded());
  }

  @Test
  void aSpecOfTheWrongTypeIsRefused() {
    assertThatThrownBy(() -> factory().getKeySpec(KEYS.getPublic(), RSAPublicKeySpec.class))
        .isInstanceOf(InvalidKeySpecException.class);
    assertThatThrownBy(() -> factory().getKeySpec(KEYS.getPrivate(), X509EncodedKeySpec.class))
        .isInstanceOf(InvalidKeySpecException.class);
    assertThatThrownBy(() -> factory().generatePublic(new PKCS8EncodedKeySpec(bytes(9))))
        .isInstanceOf(InvalidKeySpecException.class);
  }

  @Test
  void keysAreSerialisedWithNoProviderInstalled() throws Exception {
    ByteArrayOutputStream stored = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(stored)) {
      out.writeObject(KEYS);
    }
    KeyPair read =
        (KeyPair)
            new ObjectInputStream(new ByteArrayInputStream(stored.toByteArray())).readObject();
    assertThat(read.getPublic()).isEqualTo(KEYS.getPublic());
    assertThat(read.getPrivate()).isEqualTo(KEYS.getPrivate());
  }

  @Test
  void aDestroyedKeyIsRefusedEverywhere() throws Exception {
    KeyPair keys = Ntru.generateKeyPair(NtruParameterSpec.EES443EP1);
    PrivateKey key = keys.getPrivate();
    byte[] ciphertext = Ntru.encrypt(keys.getPublic(), bytes(5));
    Cipher readyBefore = Fixture.cipher(Cipher.DECRYPT_MODE, key);
    assertThat(key.isDestroyed()).isFalse();

    key.destroy();

    assertThat(key.isDestroyed()).isTrue();
    assertThatThrownBy(key::getEncoded).isInstanceOf(IllegalStateException.class);
    assertThatThrownBy(() -> readyBefore.doFinal(ciphertext))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("destroyed");
    assertThatThrownBy(() -> Ntru.decrypt(key, ciphertext))
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContaining("destroyed");
    assertThatThrownBy(() -> Fixture.cipher(Cipher.DECRYPT_MODE, key))
        .isInstanceOf(InvalidKeyException.class);
    assertThatThrownBy(() -> factory().getKeySpec(key, NtruPrivateKeySpec.class))
        .isInstanceOf(InvalidKeySpecException.class);
    assertThatThrownBy(() -> new ObjectOutputStream(new ByteArrayOutputStream()).writeObject(key))
        .isInstanceOf(NotSerializableException.class);
    assertThat(Ntru.encrypt(keys.getPublic(), bytes(5))).hasSameSizeAs(ciphertext);
  }

  @Test
  void readingASerialisedPrivateKeyLeavesNoCopyInTheStream() throws Exception {
    ByteArrayOutputStream serialised = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(serialised)) {
      out.writeObject(KEYS.getPrivate());
    }
    List<byte[]> retained = new ArrayList<>();
    class Watching extends ObjectInputStream {
      Watching() throws IOException {
        super(new ByteArrayInputStream(serialised.toByteArray()));
        enableResolveObject(true);
      }

      @Override
      protected Object resolveObject(Object read) {
        if (read instanceof byte[] array) {
          retained.add(array);
        }
        return read;
      }
    }

    try (ObjectInputStream in = new Watching()) {
      assertThat(in.readObject()).isEqualTo(KEYS.getPrivate());
    }
    assertThat(retained).singleElement().satisfies(array -> assertThat(array).containsOnly(0));
  }
}
