package org.ntrujca.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ntrujca.integration.Families.SNTRUP;
import static org.ntrujca.integration.Families.SVES;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InvalidClassException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.security.Key;
import java.security.KeyPair;
import java.security.KeyRep;
import java.security.NoSuchAlgorithmException;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.SealedObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.examples.keys.Serialisation;

/** Java serialisation: our own form, and the JDK's two classes that look a service up by name. */
class SerialisationTest extends WithProvider {
  @ParameterizedTest
  @MethodSource(Families.ALL)
  void keysPassTheManualsFilterWithNoProviderInstalled(KeyPair keys) throws Exception {
    uninstall();
    for (Key key : List.of(keys.getPublic(), keys.getPrivate())) {
      assertThat(Serialisation.read(serialised(key))).isEqualTo(key);
    }
  }

  @Test
  void theManualsFilterRefusesOtherObjects() {
    assertThatThrownBy(() -> Serialisation.read(serialised(new ArrayList<>())))
        .isInstanceOf(InvalidClassException.class);
  }

  @ParameterizedTest
  @MethodSource(Families.ALL)
  void aKeysAlgorithmNamesTheFactoryThatKeyRepNeeds(KeyPair keys) throws Exception {
    for (Key key : List.of(keys.getPublic(), keys.getPrivate())) {
      KeyRep.Type type = key instanceof PublicKey ? KeyRep.Type.PUBLIC : KeyRep.Type.PRIVATE;
      assertThat(copy(new KeyRep(type, key.getAlgorithm(), key.getFormat(), key.getEncoded())))
          .isEqualTo(key);
    }
  }

  @Test
  void aSealedObjectOpensByItsKeyWhileTheProviderIsInstalled() throws Exception {
    SealedObject tiny = seal("tiny", "NTRU/ees743ep1/SVES", SVES);
    SealedObject large = seal("large".repeat(20_000), "NTRUStream", SNTRUP);

    assertThat(tiny.getObject(SVES.getPrivate())).isEqualTo("tiny");
    assertThat(large.getObject(SNTRUP.getPrivate())).isEqualTo("large".repeat(20_000));
    uninstall();
    assertThatThrownBy(() -> tiny.getObject(SVES.getPrivate()))
        .isInstanceOf(NoSuchAlgorithmException.class);
  }

  private static SealedObject seal(String text, String transformation, KeyPair keys)
      throws Exception {
    Cipher cipher = Cipher.getInstance(transformation);
    cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic());
    return (SealedObject) copy(new SealedObject(text, cipher));
  }

  private static Object copy(Object object) throws Exception {
    return new ObjectInputStream(serialised(object)).readObject();
  }

  private static InputStream serialised(Object object) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(object);
    }
    return new ByteArrayInputStream(bytes.toByteArray());
  }
}
